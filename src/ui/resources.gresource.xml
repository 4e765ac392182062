<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mazelens/Mazelens">
    <file alias="icons/scalable/apps/io.github.mazelens.Mazelens.svg">../../data/icons/io.github.mazelens.Mazelens.svg</file>
    <file alias="dialogs.css">dialogs/dialogs.css</file>
    <file alias="mz-cell-menu.ui">canvas/mz-cell-menu.ui</file>
    <file alias="mz-exercise-form.ui">dialogs/mz-exercise-form.ui</file>
    <file alias="mz-figure-form.ui">dialogs/mz-figure-form.ui</file>
    <file alias="mz-handout-form.ui">dialogs/mz-handout-form.ui</file>
    <file alias="mz-import-dialog.ui">dialogs/mz-import-dialog.ui</file>
    <file alias="mz-practice-bar.ui">window/mz-practice-bar.ui</file>
    <file alias="mz-preferences.ui">dialogs/mz-preferences.ui</file>
    <file alias="mz-sidebar.ui">sidebar/mz-sidebar.ui</file>
    <file alias="mz-size-dialog.ui">dialogs/mz-size-dialog.ui</file>
    <file alias="mz-transport.ui">window/mz-transport.ui</file>
    <file alias="mz-window.ui">window/mz-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
