#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/scope.h"
#include "desk/image/image.h"

// A set replaces some of a game's pictures. It is an OS/2 library or a folder: see docs/sets.md.
namespace desk {

// Which pictures a game takes from a set.
struct SetKind {
    bool (*uses)(int id);
};

// A set as it is stored: each picture is still the bytes of a BMP, PNG or JPEG file.
struct PackedSet {
    std::string name;
    std::map<int, std::string> files;
    // Whether its faces are whole cards or only their middles, if it says.
    std::optional<bool> whole_faces{};
};

struct PictureSet {
    // The first of those pictures that the set has, or null: find({4401, 4301}).
    const Image* find(std::initializer_list<int> ids) const;

    std::string name;
    std::map<int, Image> pictures;
    std::optional<bool> whole_faces{};
};

// For a dropped file, which may be meant as either. Telling which can take a read, so it is part of the work.
base::FileWork set_or_picture(base::FileWork for_set, base::FileWork for_picture);

// `path` is a library, a folder or a folder's set.xml. Every failure is a base::FileError.
PictureSet read_set(const std::string& path, const SetKind& kind);

// The first of those pictures that the chosen set has, or else the first that we ship in bitmaps/GAME.
// Empty if there is neither.
Image picture_or_default(const std::optional<PictureSet>& chosen, std::initializer_list<int> ids,
                         const std::string& game);

// The two halves of read_set. The first checks the limits, and the second decodes.
PackedSet read_packed_set(const std::string& path, const SetKind& kind);
PictureSet decode_set(const PackedSet& packed);
Image decode_set_picture(int id, std::string_view bytes);

// Writes the folder form, and makes the folder if need be.
void write_set(const std::string& folder, const PackedSet& set);

}  // namespace desk
