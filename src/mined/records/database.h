#pragma once

#include "base/database.h"

namespace mined {

using base::DamagedDatabase;
using base::Statement;

class Database : public base::Database {
public:
    using base::Database::Database;
};

}  // namespace mined
