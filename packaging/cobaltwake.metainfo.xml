<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>cobaltwake.desktop</id>
  <name>Cobalt Wake</name>
  <summary>Fly a fighter in fleet battles, alone or on a LAN</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Cobalt Wake is a 3D space-combat game. Ships are built of parts that break one by one, shields
      can be shifted between four sides, and enemy pilots can lose their nerve.
    </p>
    <p>
      It has training, a campaign, skirmishes and LAN games for up to sixteen players. Every ship,
      weapon and mission is a JSON file that you can change.
    </p>
  </description>
  <launchable type="desktop-id">cobaltwake.desktop</launchable>
  <provides>
    <binary>cobaltwake</binary>
    <binary>cobaltwake-server</binary>
    <binary>cobaltwake-lab</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
