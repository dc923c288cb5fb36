#pragma once

#include "desk/command.h"
#include "pm/controls/control.h"

// Rows and columns. Gaps and margins are in unscaled pixels.
namespace pm {

class Stack : public Control {
public:
    Stack& gap(int between);
    Stack& margin(int around);

    Extent natural_size() const override { return measure(&Control::natural_size); }
    Extent least_size() const override { return measure(&Control::least_size); }
    bool stretches_across() const override;
    bool stretches_down() const override;

protected:
    Stack(bool across, desk::TopicId topic) : Control(topic), across_(across) {}

    void arrange() override;
    // Room above the children, as for a title.
    virtual int headroom() const { return 0; }

private:
    Extent measure(Extent (Control::*size_of)() const) const;
    std::vector<Control*> shown_children() const;

    bool across_;
    int gap_ = 8;
    int margin_ = 0;
};

// Its children stand side by side, centred from top to bottom.
class Row : public Stack {
public:
    explicit Row(desk::TopicId topic = {}) : Stack(true, topic) {}
};

// Its children stand one under another, at the left. Rows and columns in it take its whole width.
class Column : public Stack {
public:
    explicit Column(desk::TopicId topic = {}) : Stack(false, topic) {}
};

// Takes the spare room of a row or a column.
class Spacer : public Control {
public:
    explicit Spacer(Stretch way = Stretch::across) { stretch(way); }
};

// A column in an etched frame with a title.
class GroupBox : public Column {
public:
    explicit GroupBox(const std::string& label, desk::TopicId topic = {});

    Extent natural_size() const override;
    bool on_mnemonic(char32_t key) override;

private:
    int headroom() const override { return px(10); }
    void paint() override;

    desk::Caption caption_;
};

// Fields one under another, each with a label at its left whose mnemonic leads to it.
class Form : public Control {
public:
    template <typename Field, typename... Arguments>
    Field& field(const std::string& label, Arguments&&... arguments) {
        captions_.emplace_back(label);
        Field& added = add<Field>(std::forward<Arguments>(arguments)...);
        added.set_accessible_name(captions_.back().text);
        return added;
    }

    Extent natural_size() const override;
    bool stretches_across() const override;
    bool on_mnemonic(char32_t key) override;

private:
    int label_width() const;
    void arrange() override;
    void paint() override;

    std::vector<desk::Caption> captions_;
};

}  // namespace pm
