<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mazelens/Mazelens">
    <file alias="icons/scalable/actions/mz-brush-size-symbolic.svg">icons/mz-brush-size-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-eraser-symbolic.svg">icons/mz-eraser-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-fill-symbolic.svg">icons/mz-fill-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-arrow-symbolic.svg">icons/mz-arrow-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-graph-symbolic.svg">icons/mz-graph-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-lay-out-symbolic.svg">icons/mz-lay-out-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-line-symbolic.svg">icons/mz-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-pencil-symbolic.svg">icons/mz-pencil-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-puzzle-symbolic.svg">icons/mz-puzzle-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-shuffle-symbolic.svg">icons/mz-shuffle-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-rectangle-symbolic.svg">icons/mz-rectangle-symbolic.svg</file>
    <file alias="icons/scalable/apps/io.github.mazelens.Mazelens.svg">../../data/icons/io.github.mazelens.Mazelens.svg</file>
    <file alias="dialogs.css">dialogs/dialogs.css</file>
    <file alias="mz-graph-menus.ui">canvas/mz-graph-menus.ui</file>
    <file alias="mz-puzzle-menus.ui">canvas/mz-puzzle-menus.ui</file>
    <file alias="mz-maze-menus.ui">canvas/mz-maze-menus.ui</file>
    <file alias="mz-exercise-form.ui">dialogs/mz-exercise-form.ui</file>
    <file alias="mz-figure-form.ui">dialogs/mz-figure-form.ui</file>
    <file alias="mz-handout-form.ui">dialogs/mz-handout-form.ui</file>
    <file alias="mz-paper-rows.ui">dialogs/mz-paper-rows.ui</file>
    <file alias="mz-import-dialog.ui">dialogs/mz-import-dialog.ui</file>
    <file alias="mz-practice-bar.ui">window/mz-practice-bar.ui</file>
    <file alias="mz-preferences.ui">dialogs/mz-preferences.ui</file>
    <file alias="mz-size-dialog.ui">dialogs/mz-size-dialog.ui</file>
    <file alias="mz-transport.ui">window/mz-transport.ui</file>
    <file alias="mz-window.ui">window/mz-window.ui</file>
    <file alias="icons/scalable/actions/mz-rules-symbolic.svg">icons/mz-rules-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-explore-symbolic.svg">icons/mz-explore-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-compare-symbolic.svg">icons/mz-compare-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-practise-symbolic.svg">icons/mz-practise-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-examples-symbolic.svg">icons/mz-examples-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-tree-symbolic.svg">icons/mz-tree-symbolic.svg</file>
    <file alias="icons/scalable/actions/mz-widen-symbolic.svg">icons/mz-widen-symbolic.svg</file>
    <file alias="mz-status-bar.ui">window/mz-status-bar.ui</file>
    <file alias="mz-header.ui">window/mz-header.ui</file>
    <file alias="icons/scalable/actions/mz-mark-symbolic.svg">icons/mz-mark-symbolic.svg</file>
    <file alias="mz-correction-dialog.ui">mark/mz-correction-dialog.ui</file>
    <file alias="mz-marks-panel.ui">mark/mz-marks-panel.ui</file>
    <file alias="mark.css">mark/mark.css</file>
    <file>style.css</file>
    <file alias="toolbox.css">canvas/toolbox.css</file>
  </gresource>
</gresources>
