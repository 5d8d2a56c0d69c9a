#include "editor/platform/keymap.h"

#include <QFile>
#include <QGuiApplication>

#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>

#include <string_view>

namespace mw {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// X11 and Wayland both describe the keyboard as XKB does.
class XkbKeymap : public Keymap {
protected:
    XkbKeymap() : Keymap(8) {}

    KeyboardLayout layoutOf(xkb_keymap* keymap, xkb_layout_index_t index) const {
        return layoutThatTypes([&](quint32 code) -> char32_t {
            const xkb_keysym_t* symbols = nullptr;
            const int count = xkb_keymap_key_get_syms_by_level(keymap, code, index, 0, &symbols);
            return count == 1 ? xkb_keysym_to_utf32(*symbols) : 0;
        });
    }

    Owned<xkb_context> m_context{xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref};
};

class X11Keymap : public XkbKeymap {
public:
    explicit X11Keymap(xcb_connection_t* connection) : m_connection(connection) {}

    std::vector<KeyboardLayout> possibleLayouts() override {
        const std::int32_t device = xkb_x11_get_core_keyboard_device_id(m_connection);
        const Owned<xkb_keymap> keymap(
            xkb_x11_keymap_new_from_device(m_context.get(), m_connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
            xkb_keymap_unref);
        if (!keymap)
            return {};
        const Owned<xkb_state> state(xkb_x11_state_new_from_device(keymap.get(), m_connection, device),
                                     xkb_state_unref);
        if (!state)
            return {};
        return {layoutOf(keymap.get(), xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))};
    }

private:
    xcb_connection_t* m_connection;
};

/// Listens on a connection of its own, since Qt 6.4 does not share its one. A compositor sends the layouts to every
/// client, but tells only the one with the focus which is in use.
class WaylandKeymap : public XkbKeymap {
public:
    explicit WaylandKeymap(wl_display* display) : m_display(display, wl_display_disconnect) {
        static constexpr wl_registry_listener listener{.global = onGlobal, .global_remove = [](auto...) {}};
        wl_registry_add_listener(m_registry.get(), &listener, this);
        // The first answer names the seat, and the second says whether the seat has a keyboard.
        wl_display_roundtrip(display);
        wl_display_roundtrip(display);
    }

    std::vector<KeyboardLayout> possibleLayouts() override {
        wl_display_roundtrip(m_display.get());
        return m_layouts;
    }

private:
    static void onGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* interface, std::uint32_t) {
        auto& self = *static_cast<WaylandKeymap*>(data);
        if (self.m_seat || std::string_view(interface) != wl_seat_interface.name)
            return;
        // The listeners here have only the events of the protocol's version 1.
        self.m_seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
        static constexpr wl_seat_listener listener{.capabilities = onCapabilities};
        wl_seat_add_listener(self.m_seat.get(), &listener, data);
    }

    static void onCapabilities(void* data, wl_seat* seat, std::uint32_t capabilities) {
        auto& self = *static_cast<WaylandKeymap*>(data);
        self.m_keyboard.reset((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0 ? wl_seat_get_keyboard(seat) : nullptr);
        static constexpr wl_keyboard_listener listener{.keymap = onKeymap,
                                                       .enter = [](auto...) {},
                                                       .leave = [](auto...) {},
                                                       .key = [](auto...) {},
                                                       .modifiers = [](auto...) {}};
        if (self.m_keyboard)
            wl_keyboard_add_listener(self.m_keyboard.get(), &listener, data);
    }

    static void onKeymap(void* data, wl_keyboard*, std::uint32_t format, std::int32_t handle, std::uint32_t size) {
        auto& self = *static_cast<WaylandKeymap*>(data);
        self.m_layouts.clear();
        QFile file;
        if (!file.open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle) ||
            format != WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1)
            return;
        const auto* text = reinterpret_cast<const char*>(file.map(0, size));
        const Owned<xkb_keymap> keymap(text != nullptr ? xkb_keymap_new_from_string(self.m_context.get(), text,
                                                                                    XKB_KEYMAP_FORMAT_TEXT_V1,
                                                                                    XKB_KEYMAP_COMPILE_NO_FLAGS)
                                                       : nullptr,
                                       xkb_keymap_unref);
        for (xkb_layout_index_t index = 0; keymap && index < xkb_keymap_num_layouts(keymap.get()); ++index)
            self.m_layouts.push_back(self.layoutOf(keymap.get(), index));
    }

    Owned<wl_display> m_display;
    Owned<wl_registry> m_registry{wl_display_get_registry(m_display.get()), wl_registry_destroy};
    Owned<wl_seat> m_seat{nullptr, wl_seat_destroy};
    Owned<wl_keyboard> m_keyboard{nullptr, wl_keyboard_destroy};
    std::vector<KeyboardLayout> m_layouts;
};

} // namespace

std::unique_ptr<Keymap> Keymap::ofThisSystem() {
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection())
        return std::make_unique<X11Keymap>(x11->connection());
    if (QGuiApplication::platformName().startsWith("wayland"))
        if (wl_display* display = wl_display_connect(nullptr))
            return std::make_unique<WaylandKeymap>(display);
    return nullptr;
}

} // namespace mw
