#include "mz-shortcuts.h"

typedef struct {
  const char *action;
  const char *keys; /* alternatives are joined by a bar */
} Shortcut;

static const Shortcut shortcuts[] = {
    {"win.new", "<Control>n"},
    {"win.open", "<Control>o"},
    {"win.save", "<Control>s"},
    {"win.save-as", "<Control><Shift>s"},
    {"win.close", "<Control>w"},
    {"app.quit", "<Control>q"},
    {"win.undo", "<Control>z"},
    {"win.redo", "<Control><Shift>z|<Control>y"},
    {"win.generate", "<Control>g"},
    {"win.resize", "<Control>r"},
    {"win.clear-walls", "<Control>k"},
    {"win.play", "space"},
    {"win.step", "period"},
    {"win.next-iteration", "bracketright"},
    {"win.finish", "End"},
    {"win.rewind", "Home"},
    {"win.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add"},
    {"win.zoom-out", "<Control>minus|<Control>KP_Subtract"},
    {"win.zoom-fit", "<Control>0"},
    {"win.sidebar", "F9"},
};

/* These are not application accelerators, which would take Space and Ctrl+Z away from entries. */
void mz_shortcuts_install(GtkWidget *window) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_widget_add_controller(window, controller);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    /* A menu shows the last key that was added for its action. */
    g_auto(GStrv) keys = g_strsplit(shortcuts[i].keys, "|", -1);
    for (guint key = g_strv_length(keys); key-- > 0;)
      gtk_shortcut_controller_add_shortcut(
          GTK_SHORTCUT_CONTROLLER(controller),
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[key]),
                           gtk_named_action_new(shortcuts[i].action)));
  }
}
