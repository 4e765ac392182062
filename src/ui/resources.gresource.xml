<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mazelens/Mazelens">
    <file alias="icons/scalable/apps/io.github.mazelens.Mazelens.svg">../../data/icons/io.github.mazelens.Mazelens.svg</file>
    <file>mz-cell-menu.ui</file>
    <file>mz-exercise-form.ui</file>
    <file>mz-figure-form.ui</file>
    <file>mz-handout-form.ui</file>
    <file>mz-import-dialog.ui</file>
    <file>mz-practice-bar.ui</file>
    <file>mz-preferences.ui</file>
    <file>mz-sidebar.ui</file>
    <file>mz-size-dialog.ui</file>
    <file>mz-transport.ui</file>
    <file>mz-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
