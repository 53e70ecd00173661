"""The page that asks about one hand, then explains it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...coach.rules import ACE_KING_RULES, rule_sentence
from ...model.cards import HAND_SIZE, Card
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import strength
from ...model.rules import Rules
from ...school.drills import DRILL_SUBJECTS
from ...school.quizzes import OPTIONS, Quiz, Skill, spoken_odds
from ...school.rounds import Drill, DrillRound, Question
from ...school.sprint import LIVES, SPRINTS, SprintRound
from ...storage.settings import Settings
from ...words.catalogue import N_, tr
from ...words.names import card_name, decision_word, type_name
from ...words.numbers import listed, money_text, number_text
from ..announce import announce
from ..style.fonts import scaled, text_scale
from ..text.wording import fold_key, read_out
from ..widgets.buttons import big_button, make_primary, name_button
from ..widgets.fields import named
from ..widgets.labels import heading, note
from ..widgets.panels import side_by_side
from ..widgets.tabs import page_column
from .answer_words import aided_note, hand_count, out_of, spoken_question
from .clock import Countdown
from .controls import on_keys, pressed_by, put
from .marks import AnswerButton, Pip, Pips
from .question_view import Explanation, QuestionCards

_ROOMY = QSize(1100, 700)  # In a window of this size, the words are larger.
_ABOUT = {
    Drill.TEST: N_(
        "Your answers are marked at the end, by the value that they give up. "
        "You can leave, and carry on later."
    ),
    Drill.SPRINT: N_(
        "The calls get closer, and three wrong answers end it. "
        "The three minutes start with your first answer, and stop while a slip is explained."
    ),
    Drill.UNTIMED_SPRINT: N_("The calls get closer, and three wrong answers end it."),
    Drill.SEEN: N_(
        "Against a Two to a Queen, bet any hand if your hands hold two of the dealer's rank."
    ),
}


class QuestionPage(QWidget):
    """It keeps the focus, under one short name, so that each thing is spoken once."""

    def __init__(
        self, rules: Rules, settings: Settings, answer: Callable[[Play | int], None]
    ) -> None:
        super().__init__()
        self._rules, self._sort, self._answer, self._spoken = rules, settings.sort_hand, answer, ""
        self._clicked_at: int | None = None
        self._selling = rules  # Those of the question, which may sell what this table does not.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Question"))
        self._title, self._count, self._marks = heading(""), named(note(""), "countLabel"), Pips()
        self._count.setWordWrap(False)
        self.clock = Countdown()
        top = put(
            QHBoxLayout(), self._title, self._count, self._marks, self.clock, grows=self._title
        )
        self._cards = QuestionCards(rules, settings.four_colour, self._sort)
        self._explanation = Explanation()
        self._explanation.setMinimumWidth(scaled(280))
        self._fold = AnswerButton(
            decision_word(rules, Decision.FOLD), "foldButton", fold_key(rules)
        )
        self._buy = AnswerButton(tr("Buy a card"), "buyButton", "D")
        self._bet = AnswerButton(decision_word(rules, Decision.BET), "betButton", "B")
        self._options = [AnswerButton("", f"option{n + 1}") for n in range(OPTIONS)]
        self._all = AnswerButton(tr("All five"), "allButton", "A")
        self.next = big_button("", "nextButton")
        make_primary(self.next)
        self._answers = (self._fold, self._all, self._buy, self._bet, *self._options)
        middle = side_by_side(self._cards, self._explanation)
        middle.setStretch(0, 6)
        middle.setStretch(1, 5)
        put(page_column(self, top=0), top, middle, grows=middle)
        self.buttons = QWidget()  # For the panel's footer, which never scrolls out of view.
        page_column(self.buttons, top=0).addLayout(side_by_side(*self._answers, self.next))
        self._fold.clicked.connect(partial(answer, Decision.FOLD))
        self._bet.clicked.connect(partial(answer, Decision.BET))
        self._buy.clicked.connect(self._on_buy)
        self._all.clicked.connect(self._choose_all)
        self._cards.player.clicked.connect(self._choose)
        for button, keys in (
            (self._fold, "FS"),
            (self._bet, "B"),
            (self._buy, "D"),
            (self._all, "A"),
        ):
            pressed_by(button, keys)
        for place, option in enumerate(self._options):
            option.clicked.connect(partial(answer, place))
        for place in range(HAND_SIZE):
            on_keys(self, str(place + 1), partial(self._on_number, place))
        on_keys(self, "R", lambda: announce(self, f"{self._spoken} {self._time_left}".strip()))
        for each in (*self._answers, self.next):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            if each is not self._all:
                each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the test, the later clicks of a burst would answer hands not yet seen."""
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if not isinstance(event, QMouseEvent) or event.type() not in presses:
            return False
        last, self._clicked_at = self._clicked_at, event.timestamp()
        burst = QGuiApplication.styleHints().mouseDoubleClickInterval()
        return last is not None and event.timestamp() - last < burst

    def resizeEvent(self, event: QResizeEvent) -> None:
        # By the window and not the page, which larger words could themselves make grow.
        roomy = _ROOMY * text_scale()
        self._explanation.size_words(1.2 if self.window().size().boundedTo(roomy) == roomy else 1)

    def ask(self, title: str, played: DrillRound) -> None:
        question, number = played.question, len(played.answers) + 1
        self._title.setText(title)
        self._count.setText(hand_count(number, len(played.questions)))
        if isinstance(played, SprintRound):
            score = out_of(played.score, played.goal) if played.goal else number_text(played.score)
            self._count.setText(tr("Score: {score}").format(score=score))
        testing = played.drill is Drill.TEST
        self._cards.show_question(question, answered=False, name=not testing)
        if isinstance(question, Quiz):
            hint = f"{self._pay_hint(question)} {question.note}".strip()
            self._explanation.say(tr("Your answer"), question.prompt, reason=hint)
            for place, text in enumerate(question.options):
                name_button(self._options[place], text, str(place + 1))
            offered = self._options
        else:
            self._selling = question.advice.rules
            hint = self._fee_hint(question) if question.advice.may_buy else ""
            rule = DRILL_SUBJECTS.get(played.drill)
            taught = rule_sentence(rule) if rule in ACE_KING_RULES else ""
            aside = tr(_ABOUT[played.drill]) if played.drill in _ABOUT else ""
            if played.drill in SPRINTS and not played.answers:
                hint = f"{hint} {aside}".strip()
            aside += f" {aided_note()}" if played.aided else ""
            self._explanation.say(tr("Your call"), self._prompt(question), taught, aside)
            offered = [self._fold, self._bet, *[self._buy] * question.position.buying]
            offered += [self._all] * question.position.five
            self._name_buy()
        for button in self._answers:
            button.setVisible(button in offered)
            button.show_mark(None)
        self._show_turn(played, asking=True)
        asked = spoken_question(question, sort=self._sort, name=not testing)
        self._spoken = f"{read_out(self._count.text())} {asked} {hint}".strip()
        announce(self, self._spoken)

    def explain(self, played: DrillRound) -> None:
        answer = played.answers[-1]
        self._cards.show_answer(answer)
        self._button_of(answer.choice).show_mark(Pip.of(answer.right))
        self._explanation.show_answer(answer)
        self._show_turn(played, asking=False)
        self._spoken = self._explanation.spoken_in_full
        announce(self, self._explanation.spoken)

    def wait(self) -> None:
        """No answer can be given until the next hand is ready."""
        for button in (*self._answers, self.next):
            button.setEnabled(False)
        self._cards.player.numbered = False

    @property
    def _time_left(self) -> str:
        return self.clock.spoken if self.clock.isVisible() else ""

    def _button_of(self, choice: Play | int) -> AnswerButton:
        if isinstance(choice, int):
            return self._options[choice]
        if isinstance(choice, Exchange):
            return self._buy
        return self._bet if choice is Decision.BET else self._fold

    def _prompt(self, question: Question) -> str:
        prompt = tr("The ante is {ante}.\nPress B for Bet, or {key} for {fold}.").format(
            ante=money_text(self._rules.currency, question.advice.ante),
            key=fold_key(self._rules),
            fold=decision_word(self._rules, Decision.FOLD),
        )
        if question.position.buying:
            how = tr("Click a card or press its number, then D to replace it.")
            if len(question.advice.rules.exchange_fees) > 1:
                how = tr("Click cards or press their numbers, then D to replace them.")
            return f"{prompt}\n{self._fee_hint(question)} {how}"
        return prompt

    def _fee_hint(self, question: Question) -> str:
        rules, ante = question.advice.rules, question.advice.ante
        fees = [money_text(rules.currency, fee * ante) for fee in rules.exchange_fees]
        words = tr("A card costs {fee}.").format(fee=fees[0])
        if len(fees) > 1:
            words = tr("From one card up, the fees are {fees}.").format(fees=listed(fees))
        if rules.must_bet_after_most:
            words += " " + tr("Replacing the most commits you to the bet.")
        return words

    def _pay_hint(self, quiz: Quiz) -> str:
        """What the placard would tell, since the sum is the question and not the memory."""
        if quiz.subject is not Skill.SETTLING:
            return ""
        rules, held = self._rules, strength(quiz.player).type
        hint = tr("{hand} pays {odds}.").format(hand=type_name(held), odds=spoken_odds(rules, held))
        if rules.max_payout:
            cap = money_text(rules.currency, rules.max_payout)
            hint += " " + tr("The maximum payout is {amount}.").format(amount=cap)
        return hint

    def _show_turn(self, played: DrillRound, *, asking: bool) -> None:
        self.setFocus()
        testing = played.drill is Drill.TEST
        marks = [Pip.DONE if testing else Pip.of(answer.right) for answer in played.answers]
        self._marks.show_marks(marks, len(played.questions))
        if isinstance(played, SprintRound):
            self._marks.show_marks([Pip.WRONG] * (LIVES - played.lives), LIVES)
        for button in self._answers:
            button.setEnabled(asking)
        self.next.setEnabled(not asking)
        self.next.setVisible(not testing)
        name_button(self.next, tr("My score") if played.finished else tr("Next"), tr("Enter"))

    def _on_number(self, place: int) -> None:
        if self._cards.player.numbered:
            self._choose(self._cards.player.cards[place])
        elif place < OPTIONS and self._options[place].isVisible():
            self._options[place].click()

    def _choose(self, card: Card | None) -> None:
        row, most = self._cards.player, len(self._selling.exchange_fees)
        if not (card and row.numbered):
            return
        chosen = row.chosen ^ {card}
        chosen &= {card} if most == 1 else chosen
        if len(chosen) > most:
            announce(self, tr("No more cards can be replaced here."))
            return
        words = tr("{card} chosen.") if card in chosen else tr("{card} kept.")
        self._raise(chosen, words.format(card=card_name(card)))

    def _choose_all(self) -> None:
        row = self._cards.player
        if len(row.chosen) == HAND_SIZE:
            self._raise(frozenset(), tr("No card is chosen."))
        else:
            self._raise(frozenset(filter(None, row.cards)), "")

    def _raise(self, chosen: frozenset[Card], words: str) -> None:
        self._cards.player.chosen = chosen
        self._cards.update()
        self._name_buy()
        priced = chosen and len(self._selling.exchange_fees) > 1
        announce(self, f"{words} {self._buy.text()}".strip() if priced else words)

    def _name_buy(self) -> None:
        rules, count = self._selling, len(self._cards.player.chosen)
        words = tr("Buy a card")
        if count and len(rules.exchange_fees) > 1:
            words = tr("Pay {fee} and bet") if rules.commits(count) else tr("Pay {fee}")
        fee = money_text(rules.currency, rules.fee(count) * rules.example_ante)
        name_button(self._buy, words.format(fee=fee), "D")

    def _on_buy(self) -> None:
        if chosen := self._cards.player.chosen:
            self._answer(Exchange(chosen))
        else:
            how = tr("First click the card to replace, or press its number.")
            self._explanation.say(tr("Your call"), how)
            announce(self, how)
