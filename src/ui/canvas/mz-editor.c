#include "mz-editor.h"

#define ID_KEY "mz-menu-id"
#define KIND_KEY "mz-menu-kind"

const MzEditorKind *mz_editor_kind_get(MzKind kind) {
  static const MzEditorKind *const kinds[MZ_KIND_COUNT] = {
      [MZ_KIND_GRID] = &mz_maze_editor,
      [MZ_KIND_GRAPH] = &mz_graph_editor,
      [MZ_KIND_PUZZLE] = &mz_puzzle_editor,
  };
  return kinds[kind];
}

const MzEditorKind *mz_editor_kind_of(MzDocument *document) {
  return mz_editor_kind_get(mz_document_get_kind(document));
}

GMenuModel *mz_editor_kind_dup_menu(const MzEditorKind *kind, const char *id) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(kind->menus);
  return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, id)));
}

static void refill_menu(MzDocument *document, GObject *section) {
  const MzEditorKind *kind = mz_editor_kind_of(document);
  if (g_object_get_data(section, KIND_KEY) == kind)
    return;
  g_object_set_data(section, KIND_KEY, (gpointer)kind);
  g_autoptr(GMenuModel) menu = mz_editor_kind_dup_menu(kind, g_object_get_data(section, ID_KEY));
  g_menu_remove_all(G_MENU(section));
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menu, i);
    g_menu_append_item(G_MENU(section), item);
  }
}

void mz_editor_kind_fill_menu(GMenu *section, MzDocument *document, const char *id) {
  g_object_set_data(G_OBJECT(section), ID_KEY, (gpointer)id);
  g_signal_connect_object(document, "state-changed", G_CALLBACK(refill_menu), section, 0);
  refill_menu(document, G_OBJECT(section));
}

MzDirection mz_key_get_direction(guint key) {
  static const guint arrows[][2] = {[MZ_NORTH] = {GDK_KEY_Up, GDK_KEY_KP_Up},
                                    [MZ_SOUTH] = {GDK_KEY_Down, GDK_KEY_KP_Down},
                                    [MZ_WEST] = {GDK_KEY_Left, GDK_KEY_KP_Left},
                                    [MZ_EAST] = {GDK_KEY_Right, GDK_KEY_KP_Right}};
  for (MzDirection direction = 0; direction < G_N_ELEMENTS(arrows); direction++)
    if (key == arrows[direction][0] || key == arrows[direction][1])
      return direction;
  return MZ_DIRECTIONS;
}
