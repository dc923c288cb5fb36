#pragma once

#include <functional>
#include <optional>

#include "desk/help/search.h"
#include "pm/core/text.h"

namespace pm {

// A link may have several spans, as when one of its words is bold. `previous` is null at the start of a text.
bool starts_link(const desk::Span& span, const desk::Span* previous);

// A topic broken into lines of a given width, at the present scale. The topic must outlive it.
class TopicLayout {
public:
    // A paragraph that links to a command is left out unless `offers` accepts the command's id.
    using Offers = std::function<bool(const std::string&)>;

    // The room for an exercise to be played in. It then counts among the links, so that Tab stops there.
    // Without this it is drawn as a diagram.
    using ExerciseHeight = std::function<int(const desk::Span& exercise, int width)>;

    // A part of text(), in bytes.
    struct Stretch {
        std::size_t start = 0;
        std::size_t end = 0;

        bool operator==(const Stretch&) const = default;
    };

    // A block as it is laid out, or one row of a table: what a screen reader reads at a time.
    struct Passage {
        const desk::Block* block;
        int row;
        int first_link;
        Rect area;
    };

    TopicLayout() = default;
    TopicLayout(const desk::Topic& topic, int width, const Offers& offers,
                const ExerciseHeight& exercise_height = {});

    int height() const { return height_; }
    // More than was given, if a word, a picture or a table cannot be made to fit.
    int width() const;
    // The lowest place down to `limit` where a page can end without cutting a line, after `top`.
    int page_end(int top, int limit) const;

    int link_count() const { return static_cast<int>(links_.size()); }
    const desk::Span& link(int index) const { return *links_[static_cast<std::size_t>(index)]; }
    std::optional<int> link_at(Point point) const;
    // Of its first word.
    Rect link_area(int index) const;
    std::optional<Rect> first_hit(const desk::Query& query) const;

    const std::vector<Passage>& passages() const { return passages_; }

    // All that it shows, as it would be copied.
    const std::string& text() const { return text_; }
    // The nearest place between two letters of text(), and the nearest word.
    std::size_t letter_near(Point point) const;
    Stretch word_near(Point point) const;

    // Draws what starts above `bottom` and ends below `top`, with the layout's top left at `origin`.
    void draw(Point origin, int top, int bottom, const desk::Query& hits, std::optional<int> chosen_link,
              Stretch selected) const;

private:
    // A word, a Chinese character or a picture.
    struct Piece {
        const desk::Span* span;
        std::string text;
        Font font;
        Colour colour;
        Rect area;
        int space_after = 0;
        int link = -1;
        bool ends_word = false;
        bool may_end_line = false;
        Stretch stretch{};  // empty for a bullet
    };
    using Pieces = std::vector<Piece>;

    Pieces cut(const desk::RichText& text, Font font, Colour colour);
    static void add_word(Pieces& pieces, Piece piece, std::string_view word);
    static int flow(Pieces& pieces, int width);
    void put(Pieces pieces, Point corner);
    void end_text_with(const char* ending);
    const Piece* piece_near(Point point) const;
    static void draw_selection(const Piece& piece, const Rect& area, Stretch selected);
    void add_block(const desk::Block& block, int width);
    void add_exercise(const desk::Span& exercise, Extent size);
    void add_table(const desk::Block& table, int width);

    Pieces pieces_;
    std::vector<Passage> passages_;
    std::vector<Rect> rules_;
    std::vector<Rect> headings_;  // each with the start of its text
    std::vector<const desk::Span*> links_;
    std::string text_;
    int height_ = 0;
};

}  // namespace pm
