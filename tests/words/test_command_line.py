import pytest

from caribstud_gui.words.command_line import Parser


@pytest.fixture
def parser():
    parser = Parser(prog="odds")
    hand = parser.add_commands().add_parser("hand", help="one hand")
    hand.add_argument("cards", metavar="CARDS")
    hand.add_argument("--ante", required=True)
    return parser


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "odds: The command is not complete without COMMAND."),
        ("edge", "odds: COMMAND: Choose hand."),
        ("hand", "odds hand: The command is not complete without CARDS and --ante."),
        ("hand As", "odds hand: The command is not complete without --ante."),
        ("hand As --ante", "odds hand: --ante: This flag needs a value."),
        ("hand As Ks --ante 5", 'odds hand: "Ks" is not expected here.'),
    ],
)
def test_what_argparse_refuses_is_said_in_the_games_words(parser, capsys, typed, said):
    with pytest.raises(SystemExit, match="2"):
        parser.parse_args(typed.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(said)


def test_a_whole_command_is_read(parser):
    given = parser.parse_args(["hand", "As", "--ante", "5"])
    assert vars(given) == {"command": "hand", "cards": "As", "ante": "5"}
