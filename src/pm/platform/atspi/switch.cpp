// The small module, which watches the desktop's accessibility switch from a thread of its own.
#include <dbus/dbus.h>

#include <memory>

#include "pm/platform/atspi/modules.h"

namespace pm::atspi {
namespace {

using Message =
    std::unique_ptr<DBusMessage, decltype([](DBusMessage* message) { dbus_message_unref(message); })>;

bool is_switched_on(DBusConnection* bus) {
    const Message question(
        dbus_message_new_method_call("org.a11y.Bus", "/org/a11y/bus", DBUS_INTERFACE_PROPERTIES, "Get"));
    const char* interface = "org.a11y.Status";
    const char* property = "IsEnabled";
    dbus_message_append_args(question.get(), DBUS_TYPE_STRING, &interface, DBUS_TYPE_STRING, &property,
                             DBUS_TYPE_INVALID);
    // A screen reader starts that service itself.
    dbus_message_set_auto_start(question.get(), FALSE);
    const Message answer(
        dbus_connection_send_with_reply_and_block(bus, question.get(), DBUS_TIMEOUT_INFINITE, nullptr));
    if (!answer || !dbus_message_has_signature(answer.get(), DBUS_TYPE_VARIANT_AS_STRING)) return false;
    DBusMessageIter variant;
    DBusMessageIter value;
    dbus_message_iter_init(answer.get(), &variant);
    dbus_message_iter_recurse(&variant, &value);
    dbus_bool_t on = FALSE;
    if (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_BOOLEAN) dbus_message_iter_get_basic(&value, &on);
    return on != FALSE;
}

// Returns false if the bus ends first.
bool wait_for_signal(DBusConnection* bus) {
    while (!Message(dbus_connection_pop_message(bus))) {
        if (!dbus_connection_read_write(bus, -1)) return false;
    }
    return true;
}

bool watch_switch(DBusConnection* bus) {
    if (!dbus_bus_register(bus, nullptr)) return false;
    dbus_bus_add_match(bus, "type=signal,member=PropertiesChanged,path=/org/a11y/bus", nullptr);
    dbus_bus_add_match(bus, "type=signal,member=NameOwnerChanged,arg0=org.a11y.Bus", nullptr);
    while (!is_switched_on(bus)) {
        if (!wait_for_signal(bus)) return false;
    }
    return true;
}

}  // namespace

bool wait_for_accessibility(const char* bus_address) {
    DBusConnection* bus = dbus_connection_open_private(bus_address, nullptr);
    if (bus == nullptr) return false;
    const bool on = watch_switch(bus);
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
    return on;
}

}  // namespace pm::atspi
