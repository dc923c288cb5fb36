#include "pm/platform/line_editor.h"

#include <FL/Fl_Input.H>

#include "pm/platform/fltk.h"

namespace pm {

LineEditor::LineEditor(int most_characters, std::function<void(const std::string&)> changed)
    : changed_(std::move(changed)), input_(std::make_unique<Fl_Input>(0, 0, 1, 1)) {
    input_->box(FL_FLAT_BOX);
    input_->maximum_size(most_characters);
    input_->when(FL_WHEN_CHANGED);
    input_->callback(
        [](Fl_Widget*, void* raw) {
            const LineEditor& self = *static_cast<LineEditor*>(raw);
            self.changed_(self.text());
        },
        this);
}

LineEditor::~LineEditor() = default;

std::string LineEditor::text() const {
    return input_->value();
}

void LineEditor::set_text(const std::string& text) {
    input_->value(text.c_str());
}

void LineEditor::select_all() {
    input_->position(input_->size(), 0);
}

void LineEditor::place(NativeWindow& window, const Rect& area) {
    if (input_->parent() == nullptr) window.peer_->add(input_.get());
    input_->resize(area.x, area.y, area.w, area.h);
}

void LineEditor::set_focus(bool focused) {
    if (focused || Fl::focus() == input_.get()) Fl::focus(focused ? input_.get() : nullptr);
}

bool LineEditor::take(const Pointer& pointer) {
    const int event = pointer.action == Pointer::Action::press     ? FL_PUSH
                      : pointer.action == Pointer::Action::release ? FL_RELEASE
                      : pointer.dragged()                          ? FL_DRAG
                                                                   : FL_NO_EVENT;
    Fl::dnd_text_ops(0);
    if (event != FL_NO_EVENT) input_->handle(event);
    return event != FL_NO_EVENT;
}

bool LineEditor::take_key() {
    set_focus(true);
    return input_->handle(FL_KEYDOWN) != 0;
}

void LineEditor::draw(const Font& font, Colour ink, Colour paper, Colour selection) {
    input_->textfont(face_for(input_->value(), font));
    input_->textsize(font.size);
    input_->color(fltk_colour(paper), fltk_colour(selection));
    input_->textcolor(fltk_colour(ink));
    input_->clear_damage(FL_DAMAGE_ALL);
    static_cast<Fl_Widget&>(*input_).draw();
    input_->clear_damage();
}

}  // namespace pm
