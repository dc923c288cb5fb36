#include "pm/dialogs/print.h"

#include "base/child_program.h"
#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "pm/controls/entry.h"
#include "pm/core/text.h"
#include "pm/dialogs/dialog.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/postscript.h"

namespace pm {
namespace {

// Hands PostScript to `lp`, without a shell, and waits for it. An empty name means the default printer.
// Throws a base::Error with what `lp` said.
void send_to_printer(const std::string& postscript, const std::string& printer, const std::string& title,
                     const std::stop_token& stop) {
    std::vector<std::string> command{base::find_program("lp"), "-t", title};
    if (command.front().empty()) {
        throw base::Error(
            tr("Cannot print, because the program lp is not installed. You can print to a PostScript file "
               "instead."));
    }
    if (!printer.empty()) command.insert(command.end(), {"-d", printer});
    try {
        base::run_program(command, postscript, stop);
    } catch (const base::Error& error) {
        throw base::Error(
            tr("Cannot print, because the program lp failed: {cause}", {{"cause", error.what()}}));
    }
}

// Other programs go by the ending, and could not open PostScript that is called "game.pdf". An ending such as
// that of "lesson 1.2" names no format.
void require_postscript_name(const std::string& path) {
    const std::string ending = base::ending_of(path);
    if (ending == ".ps" || ending.find_first_not_of(".0123456789") == std::string::npos) return;
    throw base::Error(
        tr("{name} was not saved, because this program can only print to PostScript files. "
           "Use a name that ends in .ps, such as {stem}.ps.",
           {{"name", base::file_name(path)}, {"stem", base::stem_of(path)}}));
}

class PrintDialog : public Dialog {
public:
    PrintDialog(Window& owner, PrintJob job, Kind kind)
        : Dialog(owner, tr_in("title", "Print"), "print-dialog"_topic, kind),
          job_(std::move(job)),
          file_(base::home_folder() + "/" + job_.file_name) {
        if (job_.parts.size() > 1) {
            content()
                .add<GroupBox>(tr("What to print"))
                .add<RadioGroup>(job_.parts, "print-what"_topic, bind_variable(part_));
        }
        auto& where = content().add<GroupBox>(tr("Where to print"));
        where.add<RadioGroup>(std::vector<std::string>{tr("On a p~rinter"), tr("In a PostScript ~file")},
                              "print-where"_topic, bind_variable(to_file_));
        Form& form = where.add<Form>();
        form.field<Entry>(tr("Printer n~ame:"), "print-printer"_topic, bind_variable(printer_), 240)
            .enable_if([this] { return to_file_ == 0; });
        form.field<Entry>(tr("File ~name:"), "print-file"_topic, bind_variable(file_), 240, 4000)
            .enable_if([this] { return to_file_ != 0; });
        add_button(tr("~Print"), [this] { print(); }).enable_if([this] { return !sending_.running(); });
        add_cancel();
    }

private:
    std::string postscript() const {
        return postscript_of([this](Extent size, const std::function<void()>& next_page) {
            Pages pages(job_.title, size, next_page);
            job_.draw(pages, part_);
        });
    }

    void print() {
        if (to_file_ == 0) return send();
        const std::string path = typed_path(file_, base::home_folder());
        if (base::is_folder(path)) throw base::FileError(path, tr("this is a folder. Add a file name."));
        require_postscript_name(path);
        const auto write = [this, path] {
            sending_.start(
                [path, text = postscript()](const std::stop_token&) {
                    base::write_atomically(path, text);
                    return true;
                },
                [this, path](bool) {
                    close();
                    show_message(*owner(),
                                 tr("The pages were saved in the PostScript file {path}", {{"path", path}}));
                });
        };
        confirm_replacing(*this, path, write);
    }

    void send() {
        sending_.start(
            [text = postscript(), printer = printer_, title = job_.title](const std::stop_token& stop) {
                send_to_printer(text, printer, title, stop);
                return true;
            },
            [this](bool) { close(); });
    }

    PrintJob job_;
    int part_ = 0;
    int to_file_ = base::find_program("lp").empty() ? 1 : 0;
    std::string printer_;
    std::string file_;
    base::Task sending_{scope()};
};

}  // namespace

Pages::Pages(std::string title, Extent size, std::function<void()> next_page)
    : title_(std::move(title)), size_(size), next_page_(std::move(next_page)) {
    set_scale(1);
    set_scheme(desk::smooth_scheme);
}

Pages::~Pages() {
    set_scale(screen_scale_);
    set_scheme(screen_scheme_);
}

void Pages::next() {
    next_page_();
    const Rect foot{0, size_.h + 20, size_.w, 16};
    draw_text(title_, foot, Font{11}, scheme().aside);
    draw_text(std::to_string(++count_), foot, Font{11}, scheme().aside, Align::right);
}

Window& show_print_dialog(Window& owner, PrintJob job, Window::Kind kind) {
    auto& dialog = create<PrintDialog>(owner, std::move(job), kind);
    dialog.open();
    return dialog;
}

}  // namespace pm
