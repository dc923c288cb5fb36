#include "desk/media/lx_library.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/words.h"

namespace desk {
namespace {

namespace lx_field {
constexpr std::uint64_t page_size = 0x28;
constexpr std::uint64_t page_shift = 0x2C;
constexpr std::uint64_t object_table = 0x40;
constexpr std::uint64_t objects = 0x44;
constexpr std::uint64_t page_table = 0x48;
constexpr std::uint64_t resource_table = 0x50;
constexpr std::uint64_t resources = 0x54;
constexpr std::uint64_t pages_start = 0x80;
}  // namespace lx_field

std::string_view from_lx_header(std::string_view bytes) {
    const base::ByteReader file(bytes);
    const std::uint64_t at = bytes.starts_with("MZ") ? file.little_endian(0x3C, 4) : 0;
    const std::string_view kind = file.part(at, 2);
    if (kind == "LX") return file.from(at);
    if (kind == "NE")
        throw base::Error(tr("a 16-bit (NE) library; only 32-bit OS/2 (LX) libraries can be read"));
    if (kind == "PE")
        throw base::Error(tr("a Windows (PE) library; only 32-bit OS/2 (LX) libraries can be read"));
    throw base::Error(tr("not a 32-bit OS/2 (LX) library"));
}

// A page that is being unpacked, and cannot outgrow its size.
class PageWriter {
public:
    explicit PageWriter(std::uint64_t size) : size_(size) {}

    void add(std::string_view bytes, std::uint32_t times = 1) {
        need(bytes.size() * times);
        for (; times > 0 && !bytes.empty(); --times) page_ += bytes;
    }

    void copy(std::uint32_t distance, std::uint32_t length) {
        if (length > 0 && (distance == 0 || distance > page_.size()))
            throw base::Error(tr("a copy from outside"));
        need(length);
        for (; length > 0; --length) page_ += page_[page_.size() - distance];
    }

    bool full() const { return page_.size() == size_; }
    std::string finish() {
        page_.resize(size_);
        return std::move(page_);
    }

private:
    void need(std::uint64_t room) const {
        if (room > size_ - page_.size()) throw base::Error(tr("too much data"));
    }

    std::uint64_t size_;
    std::string page_;
};

void unpack_iterated_record(base::ByteReader& stored, PageWriter& page) {
    const std::uint32_t times = stored.take_little_endian(2);
    page.add(stored.take(stored.take_little_endian(2)), times);
}

void unpack_packed_step(base::ByteReader& stored, PageWriter& page) {
    constexpr std::array<std::uint64_t, 4> control_sizes{1, 2, 2, 3};
    const std::uint32_t kind = stored.little_endian(0, 1) & 3;
    const std::uint32_t control = stored.take_little_endian(control_sizes[kind]);
    const auto bits = [&](int first, int last) { return control >> first & ((2U << (last - first)) - 1); };
    if (kind == 1) {
        page.add(stored.take(bits(2, 3)));
        page.copy(bits(7, 15), bits(4, 6) + 3);
    } else if (kind == 2) {
        page.copy(bits(4, 15), bits(2, 3) + 3);
    } else if (kind == 3) {
        page.add(stored.take(bits(2, 5)));
        page.copy(bits(12, 23), bits(6, 11));
    } else if (control != 0) {
        page.add(stored.take(bits(2, 7)));
    } else if (const std::uint32_t times = stored.take_little_endian(1); times != 0) {
        page.add(stored.take(1), times);
    }
}

// Real files carry odd values, some of which happen to be the numbers of EBCDIC pages.
std::string charset_of(std::uint32_t code_page) {
    constexpr std::array<std::uint32_t, 30> known{437, 737,  775,  852,  855,  856,  857,  858,  860,  861,
                                                  862, 863,  864,  865,  866,  869,  874,  932,  936,  949,
                                                  950, 1004, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257};
    return fmt::format("CP{}", std::ranges::count(known, code_page) > 0 ? code_page : 850);
}

}  // namespace

bool is_executable(std::string_view bytes) {
    return bytes.starts_with("MZ") || bytes.starts_with("LX") || bytes.starts_with("NE");
}

LxLibrary::LxLibrary(std::string_view bytes)
    : file_(bytes), header_(from_lx_header(bytes)), page_size_(field(lx_field::page_size)) {
    if (page_size_ == 0 || page_size_ > 0x10000 || field(lx_field::page_shift) > 31) {
        throw base::Error(tr("the LX header is damaged"));
    }
}

std::vector<LxLibrary::Resource> LxLibrary::bitmaps() const {
    return resources_of(2);
}

std::vector<LxLibrary::Resource> LxLibrary::resources_of(std::uint32_t type) const {
    constexpr std::uint64_t entry_size = 14;
    std::vector<Resource> found;
    if (field(lx_field::resources) == 0) return found;
    base::ByteReader table(
        header_.part(field(lx_field::resource_table), field(lx_field::resources) * entry_size));
    std::vector<bool> seen(0x10000);
    while (table.size() > 0) {
        const base::ByteReader entry(table.take(entry_size));
        const std::uint32_t id = entry.little_endian(2, 2);
        if (entry.little_endian(0, 2) != type || seen[id]) continue;
        seen[id] = true;
        found.push_back({static_cast<int>(id), entry.little_endian(4, 4), entry.little_endian(8, 2),
                         entry.little_endian(10, 4)});
    }
    return found;
}

std::string LxLibrary::read(const Resource& resource) {
    constexpr std::uint64_t entry_size = 24;
    if (resource.object == 0 || resource.object > field(lx_field::objects)) {
        throw base::Error(tr("the library has no object {number}", {{"number", resource.object}}));
    }
    const base::ByteReader object(
        header_.part(field(lx_field::object_table) + (resource.object - 1) * entry_size, entry_size));
    const std::uint64_t first_page = object.little_endian(12, 4);
    const std::uint64_t pages = object.little_endian(16, 4);
    if (resource.offset + resource.size >
        std::max<std::uint64_t>(object.little_endian(0, 4), pages * page_size_)) {
        throw base::Error(tr("it lies outside its object"));
    }
    if (pages > 0 && first_page == 0) throw base::Error(tr("the object table is damaged"));
    std::string bytes;
    bytes.reserve(resource.size);
    for (std::uint64_t at = resource.offset; bytes.size() < resource.size && at / page_size_ < pages;
         at = resource.offset + bytes.size()) {
        if (const std::uint64_t number = first_page + at / page_size_; number != last_page_number_) {
            last_page_ = unpacked_page(number);
            last_page_number_ = number;
        }
        bytes.append(last_page_, at % page_size_, resource.size - bytes.size());
    }
    bytes.resize(resource.size);  // An object's last pages are left out when they are all zeros.
    return bytes;
}

std::string LxLibrary::unpacked_page(std::uint64_t number) const {
    enum Kind : std::uint32_t { plain = 0, iterated = 1, invalid = 2, zeros = 3, packed = 5 };
    constexpr std::uint64_t entry_size = 8;
    const base::ByteReader entry(
        header_.part(field(lx_field::page_table) + (number - 1) * entry_size, entry_size));
    const std::uint32_t kind = entry.little_endian(6, 2);
    PageWriter page(page_size_);
    if (kind == invalid || kind == zeros) return page.finish();
    const std::uint64_t offset = std::uint64_t{entry.little_endian(0, 4)} << field(lx_field::page_shift);
    base::ByteReader stored(file_.part(field(lx_field::pages_start) + offset, entry.little_endian(4, 2)));
    if (kind != plain && kind != iterated && kind != packed) {
        throw base::Error(
            tr("page {number} is of the unknown kind {kind}", {{"number", number}, {"kind", kind}}));
    }
    try {
        // Packing never pays beyond this, and without a bound a small file could keep us busy for hours.
        if (stored.size() > 8 * page_size_) throw base::Error(tr("too much data"));
        if (kind == plain) page.add(stored.take(stored.size()));
        // Zeros may pad what is stored.
        const std::uint64_t padding = stored.size() - (stored.from(0).find_last_not_of('\0') + 1);
        while (stored.size() > padding && !page.full()) {
            (kind == iterated ? unpack_iterated_record : unpack_packed_step)(stored, page);
        }
    } catch (const base::Error&) {
        throw base::Error(tr("page {number} is damaged", {{"number", number}}));
    }
    return page.finish();
}

std::string LxLibrary::first_string() {
    constexpr std::uint64_t longest = 2 + 1 + 255;
    for (Resource strings : resources_of(5)) {
        if (strings.id != 1) continue;
        strings.size = std::min(strings.size, longest);
        const std::string stored = read(strings);
        if (stored.size() < 3) break;
        const std::string text = stored.substr(3, base::ByteReader(stored).little_endian(2, 1));
        return base::to_utf8(text.substr(0, text.find('\0')),
                             charset_of(base::ByteReader(stored).little_endian(0, 2)));
    }
    return "";
}

}  // namespace desk
