#pragma once

namespace test {

// While it lives, this test program is told that every file is on NFS.
class NetworkHome {
public:
    NetworkHome();
    NetworkHome(const NetworkHome&) = delete;
    NetworkHome& operator=(const NetworkHome&) = delete;
    ~NetworkHome();
};

}  // namespace test
