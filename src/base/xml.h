#pragma once

#include <tinyxml2.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

// Reading and writing with tinyxml2. Names of elements and attributes match in any letter case.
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
// 0 if it is absent or no number.
std::int64_t number_or_zero(const XmlElement& element, std::string_view name);
// "yes", "true" or "1"; absent means no.
bool flag_attribute(const XmlElement& element, std::string_view name);

// An attribute to write. An empty text and a flag that is off are left out.
struct XmlAttribute {
    template <typename Value>
    XmlAttribute(const char* attribute_name, const Value& content) : name(attribute_name) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = content ? "yes" : "";
        } else if constexpr (std::is_integral_v<Value>) {
            value = std::to_string(content);
        } else {
            value = content;
        }
    }

    const char* name;
    std::string value;
};

// Leaves the element open for its children.
void open_element(tinyxml2::XMLPrinter& printer, const char* name,
                  const std::vector<XmlAttribute>& attributes);
void write_element(tinyxml2::XMLPrinter& printer, const char* name,
                   const std::vector<XmlAttribute>& attributes, const std::string& text = "");

}  // namespace base
