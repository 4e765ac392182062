<?xml version="1.0" encoding="UTF-8"?>
<!-- Users' stored values must keep working: add keys and choices, but never rename or remove one. -->
<schemalist>
  <schema id="io.github.mazelens.Mazelens" path="/io/github/mazelens/Mazelens/">
    <key name="language" type="s">
      <choices>
        <choice value="system"/>
        <choice value="en"/>
        <choice value="zh_CN"/>
        <choice value="zh_TW"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="palette" type="s">
      <choices>
        <choice value="standard"/>
        <choice value="colour-blind"/>
      </choices>
      <default>'standard'</default>
    </key>
    <key name="grid-width" type="i">
      <range min="2" max="2048"/>
      <default>30</default>
    </key>
    <key name="grid-height" type="i">
      <range min="2" max="2048"/>
      <default>25</default>
    </key>
    <key name="grid-lines" type="b">
      <default>true</default>
    </key>

    <!-- Remembered rather than chosen. -->
    <key name="window-width" type="i">
      <range min="0" max="32767"/>
      <default>1280</default>
    </key>
    <key name="window-height" type="i">
      <range min="0" max="32767"/>
      <default>740</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="sidebar" type="b">
      <default>true</default>
    </key>
    <!-- The power of ten of the steps a second; 7 is no limit. -->
    <key name="speed" type="d">
      <range min="0" max="7"/>
      <default>1.477</default>
    </key>
    <!-- The same for graphs, whose searches are mostly a few steps long. -->
    <key name="graph-speed" type="d">
      <range min="0" max="7"/>
      <default>0</default>
    </key>
    <key name="algorithm" type="s">
      <default>'astar'</default>
    </key>
    <!-- In Practise. -->
    <key name="hide-values" type="b">
      <default>false</default>
    </key>
    <!-- URIs, newest first. -->
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
  </schema>
</schemalist>
