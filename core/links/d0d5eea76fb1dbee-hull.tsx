<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hull" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="hull.png" width="256" height="64"/>
</tileset>
