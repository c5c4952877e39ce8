settings = Settings
journal = Journal
scores = Scores
language = Language
difficulty = Difficulty
easy = Easy
normal = Normal
hard = Hard
music = Music
effects = Effects
progress = Progress
subtitles = Subtitles
subtitles-tip = Shows the words that characters speak
name = Your name
notes = Notes on your journey
erase = Erase
share = Share
share-tip = You are not online
back = Back
theme-tip = One layout, three themes
score = Place { $place }: { $points } points
saves =
    { $count ->
        [one] One saved game
       *[other] { $count } saved games
    }
