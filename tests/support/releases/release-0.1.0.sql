-- A data folder's database as version 0.1.0 wrote it. Never edit it. Both users have the tests' password.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE avatars (
	user_id INTEGER NOT NULL, 
	png BLOB NOT NULL, 
	CONSTRAINT pk_avatars PRIMARY KEY (user_id), 
	CONSTRAINT fk_avatars_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "avatars" VALUES(1,X'89504E470D0A1A0A0000000D49484452000001000000010008060000005C72A8660000031D49444154789CEDD4310100200CC0B0817FCF4306471305BD7A76660748BABF03807F0C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C20C00C21EADF603FED8FF77AF0000000049454E44AE426082');
CREATE TABLE bot_logs (
	match_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	moves JSON NOT NULL, 
	CONSTRAINT pk_bot_logs PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_bot_logs_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bot_logs_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "bot_logs" VALUES(4,0,1,'[{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":33.073,"limit_ms":3000,"step":1},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.063,"limit_ms":1000,"step":2},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.105,"limit_ms":1000,"step":3},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.034,"limit_ms":1000,"step":4},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.05,"limit_ms":1000,"step":5},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.057,"limit_ms":1000,"step":6},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.122,"limit_ms":1000,"step":7},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.037,"limit_ms":1000,"step":8},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.119,"limit_ms":1000,"step":9},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.04,"limit_ms":1000,"step":10},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.116,"limit_ms":1000,"step":11}]');
INSERT INTO "bot_logs" VALUES(5,1,1,'[{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.2,"limit_ms":3000,"step":1}]');
INSERT INTO "bot_logs" VALUES(6,0,1,'[{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":31.856,"limit_ms":3000,"step":1},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.054,"limit_ms":1000,"step":2},{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.033,"limit_ms":1000,"step":3}]');
INSERT INTO "bot_logs" VALUES(7,1,1,'[{"answer":"up","fault":null,"detail":"","prints":"","cpu_ms":0.105,"limit_ms":3000,"step":1}]');
CREATE TABLE bot_versions (
	bot_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	language TEXT NOT NULL, 
	compiles BOOLEAN NOT NULL, 
	diagnostics JSON NOT NULL, 
	created_at BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	CONSTRAINT pk_bot_versions PRIMARY KEY (bot_id, number), 
	CONSTRAINT fk_bot_versions_bot_id FOREIGN KEY(bot_id) REFERENCES bots (id) ON DELETE CASCADE
);
INSERT INTO "bot_versions" VALUES(1,1,'python',1,'[]',1798700956024666,'def move(state):
    return ''up''
');
CREATE TABLE bots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	user_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	title TEXT NOT NULL, 
	description TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	playing_version INTEGER, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	CONSTRAINT fk_bots_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "bots" VALUES(1,1,'snake','向上 🐍','',1,1,1798700956019406,1798700956019416);
CREATE TABLE duels (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	bot_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	entry_id INTEGER, 
	entry_version INTEGER, 
	seed BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	sprt BOOLEAN NOT NULL, 
	score JSON NOT NULL, 
	status TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	CONSTRAINT fk_duels_bot_id FOREIGN KEY(bot_id) REFERENCES bots (id) ON DELETE CASCADE, 
	CONSTRAINT fk_duels_entry_id FOREIGN KEY(entry_id) REFERENCES league_entries (id) ON DELETE SET NULL
);
INSERT INTO "duels" VALUES(1,1,1,2,NULL,0,2,0,'{"wins":[0,2],"draws":0,"faults":[0,0],"points":[0.0,0.0]}','finished',1798700956119580,1798700956223864);
CREATE TABLE kept_games (
	match_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	entry_id INTEGER, 
	duel_id INTEGER, 
	CONSTRAINT pk_kept_games PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_kept_games_duel_id FOREIGN KEY(duel_id) REFERENCES duels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_kept_games_entry_id FOREIGN KEY(entry_id) REFERENCES league_entries (id) ON DELETE CASCADE, 
	CONSTRAINT fk_kept_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "kept_games" VALUES(4,0,NULL,1);
INSERT INTO "kept_games" VALUES(5,1,NULL,1);
INSERT INTO "kept_games" VALUES(6,0,4,NULL);
INSERT INTO "kept_games" VALUES(6,1,2,NULL);
INSERT INTO "kept_games" VALUES(7,0,2,NULL);
INSERT INTO "kept_games" VALUES(7,1,4,NULL);
CREATE TABLE league_entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game TEXT NOT NULL, 
	bot_id INTEGER, 
	house TEXT, 
	version INTEGER, 
	title TEXT, 
	description TEXT, 
	labelled_at BIGINT, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	floor INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	version_games INTEGER NOT NULL, 
	fault_streak INTEGER NOT NULL, 
	last_fault TEXT, 
	played_at BIGINT NOT NULL, 
	CONSTRAINT fk_league_entries_bot_id FOREIGN KEY(bot_id) REFERENCES bots (id) ON DELETE CASCADE, 
	CONSTRAINT uq_league_entries_bot_id UNIQUE (bot_id), 
	CONSTRAINT uq_league_entries_game_house UNIQUE (game, house)
);
INSERT INTO "league_entries" VALUES(2,'snake',NULL,'easy',NULL,NULL,NULL,NULL,3.122568792394426751e+01,7.19630055639899612885e+00,673,2,2,0,NULL,0);
INSERT INTO "league_entries" VALUES(4,'snake',1,NULL,1,'向上 🐍','',1798700956019416,1.877431207605573249e+01,7.19630055639899612885e+00,175,2,2,0,NULL,1798700957232074);
CREATE TABLE logins (
	id TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (id), 
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('dDkH62HONJ9AKwlBf34Dhw',1,1801292950912169);
INSERT INTO "logins" VALUES('AwOI562G6xMPNuiddXwyNA',2,1801292950957287);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	options JSON NOT NULL, 
	origin TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	listed_at BIGINT, 
	result JSON, 
	inputs JSON NOT NULL
);
INSERT INTO "matches" VALUES(1,'snake',1,3339410486198850,'{}','queue','finished',1798700951075361,1798700952081231,1798700952081231,'{"places":[1,2],"scores":[6,6],"causes":[null,"self"],"steps":5}','[[0,2],[0,2],[1,3],[1,3],[1,1]]');
INSERT INTO "matches" VALUES(2,'snake',1,335589708383273,'{}','queue','finished',1798700953094392,1798700954102593,1798700954102593,'{"places":[2,1],"scores":[6,6],"causes":["self",null],"steps":5}','[[0,2],[0,2],[1,3],[0,2],[2,2]]');
INSERT INTO "matches" VALUES(3,'snake',1,1138781081493654,'{}','queue','finished',1798700954908320,1798700955913071,1798700955913071,'{"places":[1,2],"scores":[6,6],"causes":[null,"self"],"steps":5}','[[1,3],[1,3],[0,2],[1,3],[0,1]]');
INSERT INTO "matches" VALUES(4,'snake',1,1932045086983079,'{}','duel','finished',1798700956756447,1798700956758002,NULL,'{"places":[2,1],"scores":[11,11],"causes":["wall",null],"steps":11}','[[0,2],[0,2],[0,3],[0,2],[0,3],[0,2],[0,2],[0,2],[0,1],[0,1],[0,2]]');
INSERT INTO "matches" VALUES(5,'snake',1,1932045086983079,'{}','duel','finished',1798700956773800,1798700956777376,NULL,'{"places":[1,2],"scores":[2,2],"causes":[null,"wall"],"steps":1}','[[0,0]]');
INSERT INTO "matches" VALUES(6,'snake',1,404939919095290,'{}','league','finished',1798700957545569,1798700957546731,NULL,'{"places":[2,1],"scores":[4,4],"causes":["wall",null],"steps":3}','[[0,2],[0,3],[0,3]]');
INSERT INTO "matches" VALUES(7,'snake',1,404939919095290,'{}','league','finished',1798700957563564,1798700957564229,NULL,'{"places":[1,2],"scores":[2,2],"causes":[null,"wall"],"steps":1}','[[1,0]]');
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at BIGINT NOT NULL
);
INSERT INTO "notices" VALUES(1,'欢迎','Hello',1798700958795054);
CREATE TABLE orders (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	details JSON NOT NULL, 
	created_at BIGINT NOT NULL
);
INSERT INTO "orders" VALUES(1,'notices','{}',1798700958794192);
CREATE TABLE rating_counts (
	game TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_rating_counts PRIMARY KEY (game, points)
);
INSERT INTO "rating_counts" VALUES('snake',1500,0);
INSERT INTO "rating_counts" VALUES('snake',1497,0);
INSERT INTO "rating_counts" VALUES('snake',1505,0);
INSERT INTO "rating_counts" VALUES('snake',1494,0);
INSERT INTO "rating_counts" VALUES('snake',1510,1);
INSERT INTO "rating_counts" VALUES('snake',1499,1);
CREATE TABLE ratings (
	user_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (user_id, game), 
	CONSTRAINT fk_ratings_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,'snake',1,1510,2,0,0);
INSERT INTO "ratings" VALUES(2,'snake',1,1499,1,0,2);
CREATE TABLE seats (
	match_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	listed_at BIGINT, 
	user_id INTEGER, 
	house TEXT, 
	bot_id INTEGER, 
	bot_version INTEGER, 
	bot_title TEXT, 
	points INTEGER, 
	points_change INTEGER, 
	fault TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,0,'snake',1798700952081231,1,NULL,NULL,NULL,NULL,1500,5,NULL);
INSERT INTO "seats" VALUES(1,1,'snake',1798700952081231,2,NULL,NULL,NULL,NULL,1500,-3,NULL);
INSERT INTO "seats" VALUES(2,0,'snake',1798700954102593,2,NULL,NULL,NULL,NULL,1497,-3,NULL);
INSERT INTO "seats" VALUES(2,1,'snake',1798700954102593,1,NULL,NULL,NULL,NULL,1505,5,NULL);
INSERT INTO "seats" VALUES(3,0,'snake',1798700955913071,2,NULL,NULL,NULL,NULL,1494,5,NULL);
INSERT INTO "seats" VALUES(3,1,'snake',1798700955913071,NULL,NULL,NULL,NULL,NULL,1500,-3,NULL);
INSERT INTO "seats" VALUES(4,0,'snake',NULL,1,NULL,1,1,'向上 🐍',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,'snake',NULL,NULL,'easy',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,'snake',NULL,NULL,'easy',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,'snake',NULL,1,NULL,1,1,'向上 🐍',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,'snake',NULL,1,NULL,1,1,'向上 🐍',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,'snake',NULL,NULL,'easy',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,'snake',NULL,NULL,'easy',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,1,'snake',NULL,1,NULL,1,1,'向上 🐍',NULL,NULL,NULL);
CREATE TABLE users (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	avatar_version INTEGER NOT NULL, 
	CONSTRAINT uq_users_name_key UNIQUE (name_key)
);
INSERT INTO "users" VALUES(1,'小蛇','小蛇','$argon2id$v=19$m=19456,t=2,p=1$a+29dy5F6N3b2xuDEKL0ng$rxbAQ1w88yW6/2YYmBOJKXHgadYA1nj9kD6LKUWuYzE',1798700950906811,0,1);
INSERT INTO "users" VALUES(2,'Heron','heron','$argon2id$v=19$m=19456,t=2,p=1$KMWYsxZiLEVIKYVQqtUaow$yQ+FiuZmbBNe6RChfw8SiYiv2v3fIvRKotT3VZsEm7Q',1798700950953965,0,0);
CREATE INDEX ix_matches_game_listed_at_id ON matches (game, listed_at, id);
CREATE INDEX ix_matches_origin ON matches (origin);
CREATE INDEX ix_matches_status ON matches (status);
CREATE INDEX ix_bot_logs_user_id ON bot_logs (user_id);
CREATE INDEX ix_bots_user_id ON bots (user_id);
CREATE INDEX ix_logins_user_id ON logins (user_id);
CREATE INDEX ix_ratings_ladder ON ratings (game, ranked, points DESC, user_id);
CREATE INDEX ix_seats_user_id_game_listed_at_match_id ON seats (user_id, game, listed_at, match_id);
CREATE INDEX ix_league_entries_game_floor ON league_entries (game, floor);
CREATE INDEX ix_league_entries_played_at ON league_entries (played_at);
CREATE INDEX ix_duels_bot_id ON duels (bot_id);
CREATE INDEX ix_duels_entry_id ON duels (entry_id);
CREATE INDEX ix_duels_status ON duels (status);
CREATE INDEX ix_kept_games_duel_id ON kept_games (duel_id);
CREATE INDEX ix_kept_games_entry_id ON kept_games (entry_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('league_entries',4);
INSERT INTO "sqlite_sequence" VALUES('users',3);
INSERT INTO "sqlite_sequence" VALUES('matches',7);
INSERT INTO "sqlite_sequence" VALUES('bots',2);
INSERT INTO "sqlite_sequence" VALUES('duels',1);
INSERT INTO "sqlite_sequence" VALUES('orders',1);
INSERT INTO "sqlite_sequence" VALUES('notices',1);
COMMIT;
