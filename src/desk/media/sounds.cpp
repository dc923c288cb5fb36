#include "desk/media/sounds.h"

#include <canberra.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include <algorithm>
#include <deque>

#include "base/paths.h"
#include "desk/media/sound_file.h"

namespace desk {
namespace {

// Without a device, ALSA would print a screenful on standard error for each sound. It is there only if
// libcanberra has chosen that driver.
void hush_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    struct Silence {
        static void ignore(const char*, int, const char*, int, const char*, ...) {}
    };
    void* alsa = ::dlopen("libasound.so.2", RTLD_LAZY | RTLD_NOLOAD);
    void* set_handler = alsa != nullptr ? ::dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr) reinterpret_cast<int (*)(Handler)>(set_handler)(Silence::ignore);
}

// Closing a context unloads its driver, while a thread of the driver may still be in its last lines.
void keep_drivers_loaded() {
    std::vector<std::string> libraries;
    ::dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* names) {
            static_cast<std::vector<std::string>*>(names)->emplace_back(library->dlpi_name);
            return 0;
        },
        &libraries);
    for (const std::string& path : libraries) {
        if (path.find("libcanberra-") != std::string::npos)
            ::dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
}

}  // namespace

// Plays on a thread of its own, because opening a device or reaching a sound server can take seconds.
class Speaker {
public:
    struct Request {
        std::uint32_t voice;  // A sound stops the one before it in the same voice.
        std::string own_file;
        std::string default_file;
    };

    explicit Speaker(const OwnFiles& files)
        : files_(files), thread_([this](const std::stop_token& stop) { work(stop); }) {}

    void play(Request request) {
        const std::lock_guard lock(mutex_);
        std::erase_if(waiting_, [&](const Request& late) { return late.voice == request.voice; });
        waiting_.push_back(std::move(request));
        changed_.notify_one();
    }

private:
    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
            const Request request = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            start(request.voice, is_playable(request.own_file) ? request.own_file : request.default_file);
            lock.lock();
        }
        close();
    }

    bool is_playable(const std::string& path) {
        if (path.empty()) return false;
        try {
            if (!checked_.contains(path)) read_sound(path);
        } catch (const base::Error& error) {
            files_.tell_unusable(error);
            return false;
        }
        checked_.insert(path);
        return true;
    }

    void start(std::uint32_t voice, const std::string& path) {
        constexpr base::Milliseconds pause_after_failure = 3000;
        if (base::steady_ms() < silent_until_) return;
        if (context_ == nullptr && !open()) {
            close();
            silent_until_ = base::steady_ms() + pause_after_failure;
            return;
        }
        ca_context_cancel(context_, voice);
        const int status = ca_context_play(context_, voice, CA_PROP_MEDIA_FILENAME, path.c_str(),
                                           CA_PROP_MEDIA_ROLE, "game", nullptr);
        // A sound server that has restarted needs a new connection.
        if (status == CA_ERROR_STATE || status == CA_ERROR_DISCONNECTED) close();
    }

    bool open() {
        if (ca_context_create(&context_) != CA_SUCCESS) return false;
        ca_context_change_props(context_, CA_PROP_APPLICATION_NAME, files_.game().c_str(), nullptr);
        if (ca_context_open(context_) != CA_SUCCESS) return false;
        hush_alsa();
        keep_drivers_loaded();
        return true;
    }

    void close() {
        if (context_ != nullptr) ca_context_destroy(context_);
        context_ = nullptr;
    }

    const OwnFiles& files_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Request> waiting_;
    // Only the thread uses these three.
    ca_context* context_ = nullptr;
    base::Milliseconds silent_until_ = 0;
    std::set<std::string> checked_;
    std::jthread thread_;
};

SoundEvent::SoundEvent(const char* name, std::string label)
    : name_(name),
      label_(std::move(label)),
      on_key_("sound-" + name_),
      file_key_("sound-" + name_ + "-file") {}

Sounds::Sounds(OwnFiles& files, std::vector<SoundEvent> events) : files_(files), events_(std::move(events)) {}

Sounds::~Sounds() = default;

void Sounds::play(const std::string& event_name) {
    const auto event = std::ranges::find(events_, event_name, &SoundEvent::name);
    if (event == events_.end()) throw std::logic_error("no sound event is called " + event_name);
    if (!files_.settings().get(sound_setting) || !files_.settings().get(event->on())) return;
    start(*event, static_cast<std::uint32_t>(event - events_.begin()) + 1);
}

void Sounds::try_out(const SoundEvent& event) {
    start(event, 0);
}

void Sounds::start(const SoundEvent& event, std::uint32_t voice) {
    if (!speaker_) speaker_ = std::make_unique<Speaker>(files_);
    speaker_->play({voice, files_.path(event.file()),
                    base::shipped_file(fmt::format("sounds/{}/{}.wav", files_.game(), event.name()))});
}

}  // namespace desk
