<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Qt 6.4 looks no further than the first folder with a pattern that fits, so YAML's own are repeated here. -->
  <mime-type type="@yaml_type@">
    <glob pattern="*.yaml"/>
    <glob pattern="*.yml"/>
  </mime-type>
  <mime-type type="application/x-mazewright-level">
    <comment>Mazewright level or campaign</comment>
    <sub-class-of type="@yaml_type@"/>
    <icon name="mazewright"/>
    <!-- These weigh less than YAML's own patterns. They only make a desktop look inside, where the magic decides. -->
    <glob pattern="*.yaml" weight="10"/>
    <glob pattern="*.yml" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0" value="maze: |"/>
      <match type="string" offset="0:2048" value="\nmaze: |"/>
      <match type="string" offset="0:256" value="format: 1">
        <match type="string" offset="0:2048" value="\nlevels:"/>
      </match>
      <match type="string" offset="0:256" value="format: 2">
        <match type="string" offset="0:2048" value="\nlevels:"/>
      </match>
      <match type="string" offset="0:256" value="format: 3">
        <match type="string" offset="0:2048" value="\nlevels:"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-mazewright-replay">
    <comment>Mazewright replay</comment>
    <icon name="mazewright"/>
    <glob pattern="*.mwreplay"/>
    <magic priority="60">
      <match type="string" offset="0" value="MWREPLAY"/>
    </magic>
  </mime-type>
</mime-info>
