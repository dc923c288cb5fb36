#include "base/xml.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace base {
namespace {

// In one tag. tinyxml2 compares each with all those before it.
constexpr int max_attributes = 100;

std::string too_deep() {
    return fmt::format("elements are nested more than {} deep", max_xml_depth);
}

std::string cause_of(tinyxml2::XMLError error) {
    switch (error) {
        case tinyxml2::XML_ERROR_EMPTY_DOCUMENT: return "the file is empty";
        case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
            return "the element that starts here has no matching end tag";
        case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return "an attribute is malformed";
        case tinyxml2::XML_ERROR_PARSING_ELEMENT: return "a tag is malformed";
        case tinyxml2::XML_ERROR_PARSING_COMMENT: return "a comment never ends";
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return too_deep();
        default: return "the XML is malformed or cut off";
    }
}

void check_depth(const XmlElement& element, int depth) {
    if (depth > max_xml_depth) throw error_at(element, too_deep());
    for (const auto* child = element.FirstChildElement(); child != nullptr;
         child = child->NextSiblingElement()) {
        check_depth(*child, depth + 1);
    }
}

// Where the markup that starts at that '<' ends. That is past the text if it never does.
std::size_t check_markup(std::string_view text, std::size_t start) {
    constexpr std::pair<std::string_view, std::string_view> not_tags[] = {
        {"<?", "?>"}, {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<!", ">"}};
    for (const auto& [opening, closing] : not_tags) {
        if (text.substr(start).starts_with(opening)) return text.find(closing, start + opening.size());
    }
    int values = 0;
    for (std::size_t place = start; values <= max_attributes; ++place) {
        if (place == text.size() || text[place] == '>') return place;
        if (text[place] != '"' && text[place] != '\'') continue;
        place = text.find(text[place], place + 1);
        if (place == std::string_view::npos) return place;
        ++values;
    }
    throw Error(fmt::format("line {}: a tag has more attributes than the limit of {}",
                            1 + std::ranges::count(text.substr(0, start), '\n'), max_attributes));
}

// What would cost the parser too much memory or time.
void check_amounts(std::string_view text) {
    if (std::ranges::count_if(text, [](char each) { return each == '<' || each == '='; }) > max_xml_parts) {
        throw Error(
            fmt::format("line 1: it has more tags and attributes than the limit of {}", max_xml_parts));
    }
    std::size_t place = 0;
    while ((place = text.find('<', place)) != std::string_view::npos) place = check_markup(text, place);
}

}  // namespace

const XmlElement& parse_xml(tinyxml2::XMLDocument& document, std::string_view bytes,
                            std::string_view root_name) {
    const std::string text = decode_text(bytes);
    check_amounts(text);
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        throw Error(
            fmt::format("line {}: {}", std::max(1, document.ErrorLineNum()), cause_of(document.ErrorID())));
    }
    const XmlElement* root = document.RootElement();
    if (root == nullptr || name_of(*root) != root_name) {
        throw Error(
            fmt::format("line {}: expected <{}>", root != nullptr ? root->GetLineNum() : 1, root_name));
    }
    if (const XmlElement* extra = root->NextSiblingElement()) {
        throw error_at(*extra, fmt::format("nothing may follow </{}>", root_name));
    }
    check_depth(*root, 1);
    return *root;
}

Error error_at(const tinyxml2::XMLNode& node, const std::string& cause) {
    return Error{fmt::format("line {}: {}", node.GetLineNum(), cause)};
}

std::string name_of(const XmlElement& element) {
    return lower(element.Name());
}

std::vector<const XmlElement*> children_of(const XmlElement& element, std::string_view name) {
    std::vector<const XmlElement*> children;
    for (const auto* child = element.FirstChildElement(); child != nullptr;
         child = child->NextSiblingElement()) {
        if (name_of(*child) == name) children.push_back(child);
    }
    return children;
}

const XmlElement& required_child(const XmlElement& element, std::string_view name) {
    const auto children = children_of(element, name);
    if (children.empty()) throw error_at(element, fmt::format("<{}> has no <{}>", element.Name(), name));
    return *children.front();
}

std::string text_of(const XmlElement& element) {
    // A comment cuts the text in two.
    std::string text;
    for (const auto* node = element.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node->ToText() != nullptr) text += node->Value();
    }
    return text;
}

std::string attribute(const XmlElement& element, std::string_view name) {
    for (const auto* each = element.FirstAttribute(); each != nullptr; each = each->Next()) {
        if (lower(each->Name()) == name) return each->Value();
    }
    return "";
}

std::string required_attribute(const XmlElement& element, std::string_view name) {
    std::string value = attribute(element, name);
    if (value.empty())
        throw error_at(element, fmt::format("<{}> needs the attribute '{}'", element.Name(), name));
    return value;
}

std::int64_t number_attribute(const XmlElement& element, std::string_view name, std::int64_t least,
                              std::int64_t most) {
    const auto value = parse_number<std::int64_t>(trim(required_attribute(element, name)));
    if (!value || *value < least || *value > most) {
        throw error_at(element, fmt::format("'{}' must be a number from {} to {}", name, least, most));
    }
    return *value;
}

bool flag_attribute(const XmlElement& element, std::string_view name) {
    const std::string value = lower(trim(attribute(element, name)));
    return value == "yes" || value == "true" || value == "1";
}

}  // namespace base
