#include "pm/task.h"

#include <FL/Fl.H>
#include <sys/eventfd.h>

#include <atomic>
#include <csignal>
#include <list>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "pm/application.h"

namespace pm {
namespace {

const int doorbell = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
std::atomic<bool> signalled;
std::function<void()> after_signal;

std::mutex posted_mutex;
std::vector<std::function<void()>> posted;

struct Worker {
    std::stop_source source;
    std::thread thread;
};
std::list<Worker> workers;

void run_posted(int /*descriptor*/, void* /*unused*/) {
    eventfd_t rings = 0;
    ::eventfd_read(doorbell, &rings);
    std::vector<std::function<void()>> actions;
    {
        const std::lock_guard lock(posted_mutex);
        actions.swap(posted);
    }
    for (const auto& action : actions) app().guarded(action);
    if (signalled.exchange(false)) after_signal();
}

}  // namespace

void start_posting(std::function<void()> on_signal) {
    after_signal = std::move(on_signal);
    Fl::add_fd(doorbell, FL_READ, run_posted);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, [](int) {
            signalled = true;
            ::eventfd_write(doorbell, 1);
        });
    }
    // A closed pipe or a file size limit is an error to report, not the end of the game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void post(std::function<void()> action) {
    const std::lock_guard lock(posted_mutex);
    posted.push_back(std::move(action));
    ::eventfd_write(doorbell, 1);
}

void Task::launch(Job job) {
    cancel();
    source_ = std::stop_source();
    const auto worker = workers.insert(workers.end(), {source_, {}});
    worker->thread = std::thread([this, worker, job = std::move(job), stop = source_.get_token()] {
        std::function<void()> done;
        try {
            done = job(stop);
        } catch (...) {
            done = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        post([this, worker, stop, done = std::move(done)] {
            worker->thread.join();
            workers.erase(worker);
            if (stop.stop_requested()) return;  // The task may be gone.
            source_ = std::stop_source(std::nostopstate);
            done();
        });
    });
}

void Task::cancel() {
    std::exchange(source_, std::stop_source(std::nostopstate)).request_stop();
}

void finish_tasks() {
    for (Worker& worker : workers) worker.source.request_stop();
    for (Worker& worker : workers) worker.thread.join();
    workers.clear();
    const std::lock_guard lock(posted_mutex);
    posted.clear();
}

}  // namespace pm
