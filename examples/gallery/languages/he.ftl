# Model-translated, as a sample.
settings = הגדרות
journal = יומן
scores = תוצאות
language = שפה
difficulty = רמת קושי
easy = קל
normal = רגיל
hard = קשה
music = מוזיקה
effects = אפקטים
progress = התקדמות
subtitles = כתוביות
subtitles-tip = מציג את דברי הדמויות
name = השם שלך
notes = הערות על המסע
erase = מחיקה
share = שיתוף
share-tip = אין חיבור לרשת
back = חזרה
theme-tip = פריסה אחת, שלוש ערכות נושא
score = מקום { $place }: { $points } נקודות
saves =
    { $count ->
        [one] משחק שמור אחד
       *[other] { $count } משחקים שמורים
    }
