<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="tiles.png" width="256" height="208" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="140" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="140" />
   <frame tileid="4" duration="140" />
   <frame tileid="5" duration="140" />
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="140" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="140" />
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="140" />
   <frame tileid="17" duration="140" />
   <frame tileid="18" duration="140" />
   <frame tileid="19" duration="140" />
   <frame tileid="20" duration="140" />
   <frame tileid="21" duration="140" />
   <frame tileid="22" duration="140" />
   <frame tileid="23" duration="140" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="140" />
   <frame tileid="25" duration="140" />
   <frame tileid="26" duration="140" />
   <frame tileid="27" duration="140" />
   <frame tileid="28" duration="140" />
   <frame tileid="29" duration="140" />
   <frame tileid="30" duration="140" />
   <frame tileid="31" duration="140" />
  </animation>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
</tileset>
