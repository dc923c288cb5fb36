#pragma once

#include <tinyxml2.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

// Reading with tinyxml2. Names of elements and attributes match in any letter case.
namespace base {

using XmlElement = tinyxml2::XMLElement;

constexpr int max_xml_depth = 64;
// Tags and attributes together. Each costs thirty times the memory of its text.
constexpr int max_xml_parts = 2'000'000;

// Parses text as people save it, and returns its root, of any name if `root_name` is empty. Every Error
// here starts with "line N: ".
const XmlElement& parse_xml(tinyxml2::XMLDocument& document, std::string_view bytes,
                            std::string_view root_name);

Error error_at(const tinyxml2::XMLNode& node, const std::string& cause);

std::string name_of(const XmlElement& element);
std::vector<const XmlElement*> children_of(const XmlElement& element, std::string_view name);
const XmlElement& required_child(const XmlElement& element, std::string_view name);
std::string text_of(const XmlElement& element);

// "" if it is absent.
std::string attribute(const XmlElement& element, std::string_view name);
std::string required_attribute(const XmlElement& element, std::string_view name);
std::int64_t number_attribute(const XmlElement& element, std::string_view name, std::int64_t least,
                              std::int64_t most);
// "yes", "true" or "1"; absent means no.
bool flag_attribute(const XmlElement& element, std::string_view name);

}  // namespace base
