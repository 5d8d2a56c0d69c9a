<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain name. The project has no domain, so it uses a reserved one. -->
  <id>invalid.mazewright.Mazewright</id>
  <name>Mazewright</name>
  <summary>Play mazes, and draw your own</summary>
  <developer_name>The Mazewright authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mazewright is a maze-chase arcade game and its level studio in one program. Play two built-in campaigns, or draw a
      maze and play it at once.
    </p>
    <ul>
      <li>A lens shows what each ghost is aiming for</li>
      <li>The editor checks a level as you draw, and bots show how it will play</li>
      <li>Levels can be shared as a file, a picture, a line of text or a web page</li>
      <li>Games can be saved as replays</li>
    </ul>
  </description>
  <launchable type="desktop-id">mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <mediatype>application/x-mazewright-level</mediatype>
    <mediatype>application/x-mazewright-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="3.0.0" date="2027-01-04"/>
    <release version="2.0.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
