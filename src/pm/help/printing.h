#pragma once

#include "desk/help/book.h"
#include "pm/dialogs/print.h"

namespace pm {

// Offers the topic, if there is one, or the whole book. Both must outlive the job.
PrintJob help_print_job(const desk::HelpBook& book, const desk::Topic* topic);

}  // namespace pm
