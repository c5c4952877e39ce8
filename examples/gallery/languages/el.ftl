# Model-translated, as a sample.
settings = Ρυθμίσεις
journal = Ημερολόγιο
scores = Βαθμολογίες
language = Γλώσσα
difficulty = Δυσκολία
easy = Εύκολο
normal = Κανονικό
hard = Δύσκολο
music = Μουσική
effects = Εφέ
progress = Πρόοδος
subtitles = Υπότιτλοι
subtitles-tip = Δείχνει τα λόγια των χαρακτήρων
name = Το όνομά σου
notes = Σημειώσεις για το ταξίδι σου
erase = Διαγραφή
share = Κοινοποίηση
share-tip = Δεν υπάρχει σύνδεση
back = Πίσω
theme-tip = Μία διάταξη, τρία θέματα
score = Θέση { $place }: { $points } πόντοι
saves =
    { $count ->
        [one] Ένα αποθηκευμένο παιχνίδι
       *[other] { $count } αποθηκευμένα παιχνίδια
    }
