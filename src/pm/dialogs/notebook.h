#pragma once

#include "pm/dialogs/dialog.h"

namespace pm {

class NotebookPages;

// The Settings notebook. Changes apply at once. Each page gets Undo, Default and Help; the first two work
// on the `setting_keys` of the controls on that page.
class Notebook : public Dialog {
public:
    Notebook(Window& owner, const std::string& title, desk::TopicId topic);

    // `tab` has a mnemonic, as in "~Play". Keep a page within about 350 by 230 unscaled pixels.
    Column& add_page(const std::string& tab, desk::TopicId topic);
    void turn_to(int page);

protected:
    void before_opening() override;
    bool on_key(const Key& key) override;
    bool use_mnemonic(const Key& key) override;

private:
    NotebookPages& pages_;
};

}  // namespace pm
