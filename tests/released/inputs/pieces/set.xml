<set version="1"><name>Green pawns</name></set>
