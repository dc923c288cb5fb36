#pragma once

#include "pm/controls/buttons.h"

namespace pm {

// Shows the colour of a setting (0xRRGGBB), and opens the Color dialog to change it.
class ColourButton : public Pressable {
public:
    ColourButton(const base::NumberSetting& setting, desk::TopicId topic);

    void activate() override;
    Extent natural_size() const override { return {px(58), px(24)}; }
    bool on_key(const Key& key) override;

private:
    void refresh() override;
    void paint() override;

    base::NumberSetting setting_;
    int shown_ = 0;
};

}  // namespace pm
