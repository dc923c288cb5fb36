#include "base/xml.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"

namespace base {
namespace {

// In one tag. tinyxml2 compares each with all those before it.
constexpr int max_attributes = 100;

std::string too_deep() {
    return tr("elements are nested more than {limit} deep", {{"limit", max_xml_depth}});
}

std::string cause_of(tinyxml2::XMLError error) {
    switch (error) {
        case tinyxml2::XML_ERROR_EMPTY_DOCUMENT: return tr("the file is empty");
        case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
            return tr("the element that starts here has no matching end tag");
        case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return tr("an attribute is malformed");
        case tinyxml2::XML_ERROR_PARSING_ELEMENT: return tr("a tag is malformed");
        case tinyxml2::XML_ERROR_PARSING_COMMENT: return tr("a comment never ends");
        case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return too_deep();
        default: return tr("the XML is malformed or cut off");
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
    throw error_on_line(
        1 + std::ranges::count(text.substr(0, start), '\n'),
        tr("a tag has more attributes than the limit of {limit}", {{"limit", max_attributes}}));
}

// What would cost the parser too much memory or time.
void check_amounts(std::string_view text) {
    if (std::ranges::count_if(text, [](char each) { return each == '<' || each == '='; }) > max_xml_parts) {
        throw error_on_line(
            1, tr("it has more tags and attributes than the limit of {limit}", {{"limit", max_xml_parts}}));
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
        throw error_on_line(std::max(1, document.ErrorLineNum()), cause_of(document.ErrorID()));
    }
    const XmlElement* root = document.RootElement();
    if (root == nullptr || (!root_name.empty() && name_of(*root) != root_name)) {
        throw error_on_line(root != nullptr ? root->GetLineNum() : 1,
                            tr("expected <{element}>", {{"element", std::string(root_name)}}));
    }
    if (const XmlElement* extra = root->NextSiblingElement()) {
        throw error_at(*extra, tr("nothing may follow </{element}>", {{"element", std::string(root_name)}}));
    }
    check_depth(*root, 1);
    return *root;
}

Error error_at(const tinyxml2::XMLNode& node, const std::string& cause) {
    return error_on_line(node.GetLineNum(), std::string(cause));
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
    if (children.empty())
        throw error_at(element, tr("<{element}> has no <{child}>",
                                   {{"element", element.Name()}, {"child", std::string(name)}}));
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
        throw error_at(element, tr("<{element}> needs the attribute '{name}'",
                                   {{"element", element.Name()}, {"name", std::string(name)}}));
    return value;
}

std::int64_t number_attribute(const XmlElement& element, std::string_view name, std::int64_t least,
                              std::int64_t most) {
    const auto value = parse_number<std::int64_t>(trim(required_attribute(element, name)));
    if (!value || *value < least || *value > most) {
        throw error_at(element, tr("'{name}' must be a number from {least} to {most}",
                                   {{"name", std::string(name)}, {"least", least}, {"most", most}}));
    }
    return *value;
}

std::int64_t number_or_zero(const XmlElement& element, std::string_view name) {
    return parse_number<std::int64_t>(trim(attribute(element, name))).value_or(0);
}

bool flag_attribute(const XmlElement& element, std::string_view name) {
    const std::string value = lower(trim(attribute(element, name)));
    return value == "yes" || value == "true" || value == "1";
}

void open_element(tinyxml2::XMLPrinter& printer, const char* name,
                  const std::vector<XmlAttribute>& attributes) {
    printer.OpenElement(name);
    for (const XmlAttribute& each : attributes) {
        if (!each.value.empty()) printer.PushAttribute(each.name, each.value.c_str());
    }
}

void write_element(tinyxml2::XMLPrinter& printer, const char* name,
                   const std::vector<XmlAttribute>& attributes, const std::string& text) {
    open_element(printer, name, attributes);
    if (!text.empty()) printer.PushText(text.c_str());
    printer.CloseElement();
}

}  // namespace base
