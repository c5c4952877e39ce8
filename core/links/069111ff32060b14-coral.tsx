<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coral" tilewidth="32" tileheight="32" tilecount="1" columns="1">
 <properties>
  <property name="coral" type="bool" value="true"/>
 </properties>
 <image source="coral.png" width="32" height="32"/>
</tileset>
