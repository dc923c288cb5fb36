#pragma once

#include <functional>
#include <optional>

#include "desk/help/search.h"
#include "pm/core/text.h"

namespace pm {

// A topic broken into lines of a given width, at the present scale. The topic must outlive it.
class TopicLayout {
public:
    // A paragraph that links to a command is left out unless `offers` accepts the command's id.
    using Offers = std::function<bool(const std::string&)>;

    TopicLayout() = default;
    TopicLayout(const desk::Topic& topic, int width, const Offers& offers);

    int height() const { return height_; }
    // The lowest place down to `limit` where a page can end without cutting a line, after `top`.
    int page_end(int top, int limit) const;

    int link_count() const { return static_cast<int>(links_.size()); }
    const desk::Span& link(int index) const { return *links_[static_cast<std::size_t>(index)]; }
    std::optional<int> link_at(Point point) const;
    // Of its first word.
    Rect link_area(int index) const;
    std::optional<Rect> first_hit(const desk::Query& query) const;

    // Draws what starts above `bottom` and ends below `top`, with the layout's top left at `origin`.
    void draw(Point origin, int top, int bottom, const desk::Query& hits,
              std::optional<int> chosen_link) const;

private:
    // A word or a picture.
    struct Piece {
        const desk::Span* span;
        std::string text;
        Font font;
        Colour colour;
        Rect area;
        int space_after = 0;
        int link = -1;
    };
    using Pieces = std::vector<Piece>;

    Pieces cut(const desk::RichText& text, Font font, Colour colour);
    static int flow(Pieces& pieces, int width);
    void put(Pieces pieces, Point corner);
    void add_block(const desk::Block& block, int width);
    void add_table(const desk::Block& table, int width);

    Pieces pieces_;
    std::vector<Rect> rules_;
    std::vector<Rect> headings_;  // each with the start of its text
    std::vector<const desk::Span*> links_;
    int height_ = 0;
};

}  // namespace pm
