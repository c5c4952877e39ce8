# Model-translated, as a sample.
settings = الإعدادات
journal = اليوميات
scores = النتائج
language = اللغة
difficulty = الصعوبة
easy = سهل
normal = عادي
hard = صعب
music = الموسيقى
effects = المؤثرات
progress = التقدم
subtitles = الترجمة النصية
subtitles-tip = يعرض كلام الشخصيات
name = اسمك
notes = ملاحظات عن رحلتك
erase = مسح
share = مشاركة
share-tip = أنت غير متصل
back = رجوع
theme-tip = تصميم واحد وثلاثة مظاهر
score = المركز { $place }: { $points } نقطة
saves =
    { $count ->
        [one] لعبة محفوظة واحدة
        [two] لعبتان محفوظتان
        [few] { $count } ألعاب محفوظة
       *[other] { $count } لعبة محفوظة
    }
