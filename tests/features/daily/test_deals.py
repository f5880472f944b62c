from euchre3.features.daily.deals import deal_daily
from tests.support import CUTTHROAT


def test_the_daily_deals_never_change():
    save = deal_daily("2027-01-01", "cutthroat")
    assert save.game.seed == 232441102685404402822911301068330543869
    assert [player.level for player in save.players] == [None, "strong", "strong"]
    assert save.game.rules == CUTTHROAT
    assert deal_daily("2027-01-02", "cutthroat").game.seed != save.game.seed
