#include "pm/dialogs/print.h"

#include <FL/Fl_PostScript.H>
#include <langinfo.h>

#include <clocale>
#include <cstdint>
#include <cstdio>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "desk/printer.h"
#include "pm/controls/entry.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/task.h"
#include "pm/text.h"

namespace pm {
namespace {

bool uses_letter_paper() {
    const locale_t locale = ::newlocale(LC_PAPER_MASK, "", nullptr);
    if (locale == nullptr) return false;
    // glibc hands the width in millimetres over in the place of a pointer.
    const auto width = static_cast<std::uint32_t>(
        reinterpret_cast<std::uintptr_t>(::nl_langinfo_l(_NL_PAPER_WIDTH, locale)));
    ::freelocale(locale);
    return width == 216;
}

class PostScriptPages : public Pages {
public:
    explicit PostScriptPages(std::string title) : title_(std::move(title)) {
        const bool letter = uses_letter_paper();
        size_ = letter ? Extent{660, 880} : Extent{640, 945};
        device_.start_job(file_, 0, letter ? Fl_Paged_Device::LETTER : Fl_Paged_Device::A4);
        // FLTK 1.3 enlarges each font by 15% and then squeezes the text to its width on the screen.
        std::fputs("/FS { 1.15 div round /fsize exch def fsize CF findfont exch scalefont setfont } def\n",
                   file_);
        set_scale(1);
    }
    PostScriptPages(const PostScriptPages&) = delete;
    PostScriptPages& operator=(const PostScriptPages&) = delete;
    ~PostScriptPages() override {
        if (file_ != nullptr) end();
        std::free(bytes_);
    }

    Extent size() const override { return size_; }

    void next() override {
        if (count_++ > 0) device_.end_page();
        device_.start_page();
        device_.scale(0.75F);
        device_.origin(52, 48);
        const Rect foot{0, size_.h + 20, size_.w, 16};
        draw_text(title_, foot, Font{11}, colour::chosen);
        draw_text(std::to_string(count_), foot, Font{11}, colour::chosen, Align::right);
    }

    std::string finish() {
        end();
        return {bytes_, length_};
    }

private:
    void end() {
        if (count_ > 0) device_.end_page();
        device_.end_job();
        std::fclose(std::exchange(file_, nullptr));
        set_scale(screen_scale_);
    }

    std::string title_;
    int screen_scale_ = scale();
    Extent size_;
    int count_ = 0;
    char* bytes_ = nullptr;
    std::size_t length_ = 0;
    // In memory, so that a full disk never leaves half a file.
    std::FILE* file_ = ::open_memstream(&bytes_, &length_);
    Fl_PostScript_File_Device device_;
};

class PrintDialog : public Dialog {
public:
    PrintDialog(Window& owner, PrintJob job, Kind kind)
        : Dialog(owner, "Print", "print-dialog"_topic, kind),
          job_(std::move(job)),
          file_(base::home_folder() + "/" + job_.file_name) {
        if (job_.parts.size() > 1) {
            content()
                .add<GroupBox>("What to print")
                .add<RadioGroup>(job_.parts, "print-what"_topic, bind_variable(part_));
        }
        auto& where = content().add<GroupBox>("Where");
        where.add<RadioGroup>(std::vector<std::string>{"On a p~rinter", "In a PostScript ~file"},
                              "print-where"_topic, bind_variable(to_file_));
        Form& form = where.add<Form>();
        form.field<Entry>("Printer n~ame:", "print-printer"_topic, bind_variable(printer_), 240)
            .enable_if([this] { return to_file_ == 0; });
        form.field<Entry>("File ~name:", "print-file"_topic, bind_variable(file_), 240, 4000)
            .enable_if([this] { return to_file_ != 0; });
        add_button("~Print", [this] { to_file_ != 0 ? save() : send(); }).enable_if([this] {
            return !sending_.running();
        });
        add_cancel();
    }

private:
    std::string postscript() const {
        PostScriptPages pages(job_.title);
        job_.draw(pages, part_);
        return pages.finish();
    }

    void save() {
        const std::string path = typed_path(file_, base::home_folder());
        if (base::is_folder(path)) throw base::FileError(path, "this is a folder. Add a file name.");
        const auto write = [this, path] {
            base::write_atomically(path, postscript());
            close();
        };
        confirm_replacing(*this, path, write);
    }

    void send() {
        sending_.start(
            [text = postscript(), printer = printer_, title = job_.title](const std::stop_token& stop) {
                desk::send_to_printer(text, printer, title, stop);
                return true;
            },
            [this](bool) { close(); });
    }

    PrintJob job_;
    int part_ = 0;
    int to_file_ = base::find_program("lp").empty() ? 1 : 0;
    std::string printer_;
    std::string file_;
    Task sending_;
};

}  // namespace

Window& show_print_dialog(Window& owner, PrintJob job, Window::Kind kind) {
    auto& dialog = create<PrintDialog>(owner, std::move(job), kind);
    dialog.open();
    return dialog;
}

}  // namespace pm
