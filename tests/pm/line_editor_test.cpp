#include "pm/controls/line_editor.h"

#include "pm/controls/entry.h"
#include "pm/controls/text_box.h"
#include "pm/core/text.h"
#include "pm/test_window.h"
#include "support/property.h"

namespace pm_test {
namespace {

LineEditor editor_with(const std::string& text, int most_characters = 100) {
    LineEditor editor(most_characters);
    editor.set_text(text);
    return editor;
}

void press_keys(LineEditor& editor, const desk::Shortcuts& pressed) {
    for (const desk::Shortcut key : pressed) EXPECT_TRUE(editor.take({key})) << key.name();
}

void type(LineEditor& editor, const std::string& text) {
    for (const char letter : text) editor.take({{}, {letter}});
}

TEST(LineEditor, StepsAndDeletesByCharactersNotBytes) {
    LineEditor editor = editor_with("Łódź日");
    press_keys(editor, {keys::left, keys::backspace, keys::home, keys::del, keys::left, keys::backspace});
    EXPECT_EQ(editor.text(), "ód日");
}

TEST(LineEditor, CtrlStepsByWordsAndShiftSelects) {
    LineEditor editor = editor_with("/home/zoë/my game.rawvf");
    press_keys(editor, {keys::ctrl(keys::left), keys::ctrl(keys::backspace), keys::ctrl(keys::left),
                        keys::ctrl(keys::shift(keys::left))});
    EXPECT_EQ(editor.text(), "/home/zoë/my rawvf");
    EXPECT_EQ(editor.selected_text(), "zoë/");
    press_keys(editor, {keys::right, keys::shift(keys::end)});
    EXPECT_EQ(editor.selected_text(), "my rawvf");
    press_keys(editor, {keys::home, keys::ctrl(keys::del)});
    EXPECT_EQ(editor.text(), "/zoë/my rawvf");
    editor.select_word(2);
    EXPECT_EQ(editor.selected_text(), "zoë");
}

TEST(LineEditor, UndoTakesBackARunOfTypingAtOnce) {
    LineEditor editor = editor_with("old");
    press_keys(editor, {keys::ctrl('A')});
    type(editor, "new");
    press_keys(editor, {keys::home});
    type(editor, "a ");
    press_keys(editor, {keys::ctrl('Z')});
    EXPECT_EQ(editor.text(), "new");
    press_keys(editor, {keys::alt(keys::backspace), keys::ctrl('Z')});
    EXPECT_EQ(editor.selected_text(), "old");
    press_keys(editor, {keys::ctrl('Y'), keys::ctrl(keys::shift('Z'))});
    EXPECT_EQ(editor.text(), "a new");
}

TEST(LineEditor, APasteBecomesOneCleanLineWithinTheLimit) {
    LineEditor editor = editor_with("", 12);
    editor.insert("1. e4\r\ne5\x01\t\xE9\r\n");
    EXPECT_EQ(editor.text(), "1. e4 e5 é");
    editor.insert("ñañ");
    EXPECT_EQ(editor.text(), "1. e4 e5 éña");
}

TEST(LineEditor, LeavesTheDialogItsKeys) {
    LineEditor editor = editor_with("a");
    for (const desk::Shortcut key :
         desk::Shortcuts{keys::enter, keys::esc, keys::tab, keys::up, keys::page_down, keys::alt('N'),
                         keys::alt(keys::left), keys::function(1)})
        EXPECT_FALSE(editor.take({key})) << key.name();
}

TEST(LineEditor, AnyEditingKeepsTheLimitAndCanBeUndone) {
    test::check_property([] {
        LineEditor editor = editor_with("één twee", 12);
        constexpr std::array codes{keys::left, keys::right,     keys::home,
                                   keys::end,  keys::backspace, keys::del};
        const int steps = test::pick(0, 40);
        for (int step = 0; step < steps; ++step) {
            Key key{codes[static_cast<std::size_t>(test::pick(0, 5))], test::pick(0, 2) == 0 ? "ß " : ""};
            key.ctrl = test::pick(0, 1) == 1;
            key.shift = test::pick(0, 1) == 1;
            editor.take(key);
            RC_ASSERT(editor.selection_start() >= 0 && editor.selection_end() <= editor.length());
            RC_ASSERT(editor.length() <= 12);
        }
        for (int step = 0; step < steps; ++step) editor.take({keys::ctrl('Z')});
        RC_ASSERT(editor.text() == "één twee");
    });
}

TEST(Entry, ADragSelectsTheLettersUnderIt) {
    TestWindow window;
    std::string text = "Wide little words";
    const Entry& entry = window.body().add<Entry>(desk::TopicId{}, bind_variable(text));
    window.lay_out({200, 22});
    const auto after = [&](const char* start) {
        return Point{entry.area().x + 4 + text_width(start, plain_font()), entry.area().y + 10};
    };
    window.point(Pointer::Action::press, after("Wide little"), true);
    window.point(Pointer::Action::move, after("Wide "), true);
    window.offer_to_focus({{'X'}, "x"});
    EXPECT_EQ(text, "Wide x words");
}

TEST(TextBox, WrapsAndMovesByRows) {
    TestWindow window;
    std::string text = "één two three four five six seven eight nine ten\nend";
    auto& box = window.body().add<TextBox>(desk::TopicId{}, bind_variable(text), 100, 6, 100);
    window.lay_out({text_width("één two three four five six se", plain_font()) + 22, 110});
    box.take_focus();
    const auto type_after = [&](const desk::Shortcuts& pressed) {
        for (const desk::Shortcut key : pressed) window.offer_to_focus({key});
        window.offer_to_focus({{'X'}, "x"});
    };
    type_after({});
    type_after({keys::up, keys::home});
    type_after({keys::up, keys::end});
    type_after({keys::ctrl(keys::home), keys::enter});
    EXPECT_EQ(text, "\nxéén two three four five sixx xseven eight nine ten\nendx");
}

TEST(Font, SizesNearTheUsualTakeTheScaleAndOthersAWholeFactor) {
    const WithProgram with_program;
    for (int factor = max_scale; factor >= 1; --factor) {
        set_scale(factor);
        for (const int size : {11, 13, 16}) {
            EXPECT_EQ(text_width("Cancel", {px(size)}), px(40));
            EXPECT_EQ(Font{px(size)}.line_height(), px(16));
        }
        EXPECT_EQ(text_width("Cancel", {px(22)}), px(80));
    }
    EXPECT_LT(text_width("a1", {8}), text_width("a1", {13}));
}

}  // namespace
}  // namespace pm_test
