#pragma once

#include <atspi/atspi.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "support/running.h"

// A screen reader's view of one of our programs: AT-SPI to look, and real keys to act.
namespace test {

// An object of the program. Each question goes to the program. One that has gone has no name and no children.
class Element {
public:
    Element() = default;
    // Takes over a reference.
    explicit Element(AtspiAccessible* object);

    explicit operator bool() const { return object_ != nullptr; }
    AtspiAccessible* object() const { return object_.get(); }

    std::string name() const;
    std::string description() const;
    // As AT-SPI names it, such as "push button". A square, a card and a row of a list are each a "list item".
    std::string role() const;
    bool is(AtspiStateType state) const;
    // "" and -1 if it has no text.
    std::string text() const;
    int caret() const;

    int count() const;
    Element child(int index) const;
    Element parent() const;
    // This one and all inside it, in order, but only the first `most_children` of any one.
    std::vector<Element> all(int most_children = 100) const;
    // The first such inside. With no name, any will do. Throws if there is none.
    Element find(const std::string& role, const std::string& name = "") const;

    // Of a table. Both count from 0.
    int rows() const;
    int columns() const;
    Element cell(int row, int column) const;

    // Runs the action of that name, or else the first. Returns whether there is one, and it is enabled.
    // AT-SPI does not tell whether the program has refused it for another reason.
    bool act(const std::string& action = "") const;
    bool take_focus() const;

private:
    std::shared_ptr<AtspiAccessible> object_;
};

// The switch of the tests' own session bus, which starts at the first call.
void switch_accessibility(bool on);

// Empty while the program is not on the bus.
Element application_of(int process);

class Reader {
public:
    enum class Start { listening, switched_off };

    // Returns when the window of that title is active and, unless it is switched off, has reported its focus.
    Reader(const std::string& program, const std::string& title,
           const std::vector<std::string>& arguments = {}, Start start = Start::listening);

    Element application() const { return application_of(process_); }
    // Waits for the window of that title, and throws if it never comes.
    Element window(const std::string& title) const;

    // As the program's events have last reported it.
    Element focus() const;
    // Waits until the focus has that role and name, as in "push button: Ok". Returns what it has in the end.
    std::string focus_becomes(const std::string& wanted) const;
    // As Desktop::keys() does. Wait for what they do with one of the functions around this.
    void keys(const std::string& names) const { game.desktop.keys(names); }
    // The announcements since the last call, a line each.
    std::string heard() const;
    // Waits for one that holds those words. Returns all since the last call, whether or not it came.
    std::string hear(const std::string& words) const;

private:
    bool switched_on_;  // before the game starts
    int process_ = 0;

public:
    Running game;
};

// Like eventually(), but it takes the program's events meanwhile.
bool listen_until(const std::function<bool()>& condition, int seconds = 20);

}  // namespace test
