#include "desk/media/picture_set.h"

#include <fmt/core.h>

#include <climits>

#include "base/paths.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "base/words.h"
#include "desk/image/shipped_picture.h"
#include "desk/media/lx_library.h"
#include "desk/media/picture_file.h"

namespace desk {
namespace {

constexpr const char* name_file = "set.xml";
constexpr int set_version = 1;
constexpr std::size_t max_unpacked_set = 256 * base::mebibyte;

// Adds up one measure of a set, before its memory is asked for.
class SetBudget {
public:
    void spend(std::uint64_t bytes) {
        spent_ += bytes;
        if (spent_ <= max_unpacked_set) return;
        throw base::Error(tr("the set unpacks to more than the limit of {size} MiB",
                             {{"size", max_unpacked_set / base::mebibyte}}));
    }
    void spend(PictureSize size) {
        spend(static_cast<std::uint64_t>(size.width * size.height) * sizeof(Rgba));
    }

private:
    std::uint64_t spent_ = 0;
};

template <typename Work>
auto naming_picture(int id, const Work& work) {
    try {
        return work();
    } catch (const base::Error& error) {
        throw base::Error(tr("picture {number}: {cause}", {{"number", id}, {"cause", error.what()}}));
    }
}

PackedSet read_library(std::string_view bytes, const SetKind& kind) {
    if (!is_executable(bytes)) {
        throw base::Error(bytes.empty() ? tr("the file is empty")
                                        : tr("not an OS/2 (LX) library or a set's folder"));
    }
    LxLibrary library(bytes);
    std::vector<LxLibrary::Resource> bitmaps = library.bitmaps();
    std::erase_if(bitmaps, [&](const LxLibrary::Resource& bitmap) { return !kind.uses(bitmap.id); });
    SetBudget stored;
    SetBudget pixels;
    for (const LxLibrary::Resource& bitmap : bitmaps) stored.spend(bitmap.size);
    PackedSet set{library.first_string(), {}};
    for (const LxLibrary::Resource& bitmap : bitmaps) {
        pixels.spend(naming_picture(
            bitmap.id, [&] { return measure_picture(set.files[bitmap.id] = library.read(bitmap)); }));
    }
    return set;
}

void read_description(const std::string& path, PackedSet& set) {
    base::naming_file(path, [&] {
        tinyxml2::XMLDocument document;
        const base::XmlElement& root = base::parse_xml(document, read_media_file(path), "set");
        if (!base::attribute(root, "version").empty() &&
            base::number_attribute(root, "version", 1, INT_MAX) > set_version) {
            throw base::Error(tr("the set is for a newer version of the game"));
        }
        const auto names = base::children_of(root, "name");
        if (!names.empty()) set.name = base::text_of(*names.front());
        for (const auto* faces : base::children_of(root, "faces")) {
            const std::string kind = base::lower(base::trim(base::text_of(*faces)));
            if (kind != "whole" && kind != "middle")
                throw base::Error(
                    tr("<faces> must be 'whole' or 'middle', not {text}", {{"text", base::quoted(kind)}}));
            set.whole_faces = kind == "whole";
        }
    });
}

std::optional<int> picture_id(const std::string& file_name) {
    const std::string ending = base::ending_of(file_name);
    if (ending != ".png" && ending != ".bmp" && ending != ".jpg" && ending != ".jpeg") return std::nullopt;
    return base::parse_number<std::uint16_t>(base::stem_of(file_name));
}

PackedSet read_folder(const std::string& folder, const SetKind& kind) {
    PackedSet set;
    std::map<int, std::string> paths;
    for (const std::string& name : base::list_folder(folder)) {
        const std::string path = fmt::format("{}/{}", folder, name);
        if (base::lower(name) == name_file) read_description(path, set);
        const std::optional<int> id = picture_id(name);
        if (!id || !kind.uses(*id)) continue;
        if (const auto [first, added] = paths.emplace(*id, path); !added) {
            throw base::Error(
                tr("{first} and {second} are both picture {number}",
                   {{"first", base::file_name(first->second)}, {"second", name}, {"number", *id}}));
        }
    }
    if (paths.empty()) {
        throw base::Error(
            tr("it holds no pictures for this game. Each must be named by its number; "
               "see Making a Set in the help"));
    }
    SetBudget stored;
    SetBudget pixels;
    for (const auto& [id, path] : paths) {
        const std::string& bytes = set.files[id] = read_media_file(path);
        stored.spend(bytes.size());
        pixels.spend(base::naming_file(path, [&] { return measure_picture(bytes); }));
    }
    return set;
}

}  // namespace

const Image* PictureSet::find(std::initializer_list<int> ids) const {
    for (const int id : ids) {
        if (const auto found = pictures.find(id); found != pictures.end()) return &found->second;
    }
    return nullptr;
}

Image picture_or_default(const std::optional<PictureSet>& chosen, std::initializer_list<int> ids,
                         const std::string& game) {
    if (const Image* own = chosen ? chosen->find(ids) : nullptr) return *own;
    for (const int id : ids) {
        const std::string path = base::shipped_file(fmt::format("bitmaps/{}/{}.png", game, id));
        if (!base::exists(path)) continue;
        if (Image shipped = read_shipped_picture(path); !shipped.empty()) return shipped;
    }
    return {};
}

base::FileWork set_or_picture(base::FileWork for_set, base::FileWork for_picture) {
    return [for_set = std::move(for_set), for_picture = std::move(for_picture)](const std::string& path) {
        const std::string ending = base::ending_of(path);
        const bool is_set = base::is_folder(path) || ending == ".dll" || ending == ".xml" ||
                            is_executable(read_media_file(path));
        return is_set ? for_set(path) : for_picture(path);
    };
}

PackedSet read_packed_set(const std::string& path, const SetKind& kind) {
    if (base::lower(base::file_name(path)) == name_file && !base::is_folder(path) && base::exists(path)) {
        return read_packed_set(base::folder_of(path), kind);
    }
    if (path.size() > 1 && path.ends_with('/')) return read_packed_set(path.substr(0, path.size() - 1), kind);
    return base::naming_file(path, [&] {
        PackedSet set =
            base::is_folder(path) ? read_folder(path, kind) : read_library(read_media_file(path), kind);
        set.name = name_for_display(set.name);
        if (set.name.empty()) set.name = name_for_display(base::file_name(path));
        return set;
    });
}

Image decode_set_picture(int id, std::string_view bytes) {
    return naming_picture(id, [&] { return decode_picture(bytes); });
}

PictureSet decode_set(const PackedSet& packed) {
    if (packed.files.empty()) throw base::Error(tr("it holds no pictures for this game"));
    PictureSet set{packed.name, {}, packed.whole_faces};
    for (const auto& [id, bytes] : packed.files) set.pictures[id] = decode_set_picture(id, bytes);
    return set;
}

PictureSet read_set(const std::string& path, const SetKind& kind) {
    return base::naming_file(path, [&] { return decode_set(read_packed_set(path, kind)); });
}

void write_set(const std::string& folder, const PackedSet& set) {
    base::make_folders(folder, 0777);
    for (const auto& [id, bytes] : set.files) {
        base::write_atomically(fmt::format("{}/{}{}", folder, id, picture_ending(bytes)), bytes);
    }
    base::StoredFile{folder + "/" + name_file, "set", set_version}.save([&](tinyxml2::XMLPrinter& printer) {
        printer.OpenElement("name");
        printer.PushText(set.name.c_str());
        printer.CloseElement();
        if (!set.whole_faces) return;
        printer.OpenElement("faces");
        printer.PushText(*set.whole_faces ? "whole" : "middle");
        printer.CloseElement();
    });
}

}  // namespace desk
