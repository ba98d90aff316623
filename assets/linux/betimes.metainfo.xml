<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.betimes.Betimes</id>
  <name>Betimes</name>
  <summary>Read feeds, and see when each is checked next</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Betimes project</developer_name>
  <description>
    <p>
      Betimes reads RSS, Atom and JSON feeds. It learns when each feed posts, obeys what publishers
      ask of readers, and shows every feed's next check with the reason for it.
    </p>
    <p>Subscription lists can be exchanged as XSAF and OPML.</p>
  </description>
  <launchable type="desktop-id">betimes.desktop</launchable>
  <provides>
    <binary>betimes</binary>
    <mediatype>text/x-opml+xml</mediatype>
    <mediatype>x-scheme-handler/feed</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
