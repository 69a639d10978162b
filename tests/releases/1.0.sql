-- spades_spiller=1f22015f395a4b0198a79c58c83030e0:1xgyZl:OgReezBDttbDj5raPxtfyi6ELzOatvYJqgBKnrfsTvE
BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'Redaktører');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,1,1);
INSERT INTO "auth_group_permissions" VALUES(2,1,2);
INSERT INTO "auth_group_permissions" VALUES(3,1,3);
INSERT INTO "auth_group_permissions" VALUES(4,1,4);
INSERT INTO "auth_group_permissions" VALUES(5,1,5);
INSERT INTO "auth_group_permissions" VALUES(6,1,6);
INSERT INTO "auth_group_permissions" VALUES(7,1,7);
INSERT INTO "auth_group_permissions" VALUES(8,1,8);
INSERT INTO "auth_group_permissions" VALUES(9,1,9);
INSERT INTO "auth_group_permissions" VALUES(10,1,10);
INSERT INTO "auth_group_permissions" VALUES(11,1,11);
INSERT INTO "auth_group_permissions" VALUES(12,1,12);
INSERT INTO "auth_group_permissions" VALUES(13,1,13);
INSERT INTO "auth_group_permissions" VALUES(14,1,14);
INSERT INTO "auth_group_permissions" VALUES(15,1,15);
INSERT INTO "auth_group_permissions" VALUES(16,1,16);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'view_section','Can view hjælpeside');
INSERT INTO "auth_permission" VALUES(2,1,'add_section','Can add hjælpeside');
INSERT INTO "auth_permission" VALUES(3,1,'change_section','Can change hjælpeside');
INSERT INTO "auth_permission" VALUES(4,1,'delete_section','Can delete hjælpeside');
INSERT INTO "auth_permission" VALUES(5,2,'view_question','Can view spørgsmål');
INSERT INTO "auth_permission" VALUES(6,2,'add_question','Can add spørgsmål');
INSERT INTO "auth_permission" VALUES(7,2,'change_question','Can change spørgsmål');
INSERT INTO "auth_permission" VALUES(8,2,'delete_question','Can delete spørgsmål');
INSERT INTO "auth_permission" VALUES(9,3,'view_relatedgame','Can view spil');
INSERT INTO "auth_permission" VALUES(10,3,'add_relatedgame','Can add spil');
INSERT INTO "auth_permission" VALUES(11,3,'change_relatedgame','Can change spil');
INSERT INTO "auth_permission" VALUES(12,3,'delete_relatedgame','Can delete spil');
INSERT INTO "auth_permission" VALUES(13,4,'view_dailyseed','Can view dagens kamp');
INSERT INTO "auth_permission" VALUES(14,4,'add_dailyseed','Can add dagens kamp');
INSERT INTO "auth_permission" VALUES(15,4,'change_dailyseed','Can change dagens kamp');
INSERT INTO "auth_permission" VALUES(16,4,'delete_dailyseed','Can delete dagens kamp');
INSERT INTO "auth_permission" VALUES(17,5,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(18,5,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(19,5,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(20,5,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(21,6,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(22,6,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(23,6,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(24,6,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(25,7,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(26,7,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(27,7,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(28,7,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(29,8,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(30,8,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(31,8,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(32,8,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(33,9,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(34,9,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(35,9,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(36,9,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(37,10,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(38,10,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(39,10,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(40,10,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(41,11,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(42,11,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(43,11,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(44,11,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(45,12,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(46,12,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(47,12,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(48,12,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(49,13,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(50,13,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(51,13,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(52,13,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(53,14,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(54,14,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(55,14,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(56,14,'view_accessattemptexpiration','Can view access attempt expiration');
INSERT INTO "auth_permission" VALUES(57,15,'add_player','Can add spiller');
INSERT INTO "auth_permission" VALUES(58,15,'change_player','Can change spiller');
INSERT INTO "auth_permission" VALUES(59,15,'delete_player','Can delete spiller');
INSERT INTO "auth_permission" VALUES(60,15,'view_player','Can view spiller');
INSERT INTO "auth_permission" VALUES(61,16,'add_match','Can add kamp');
INSERT INTO "auth_permission" VALUES(62,16,'change_match','Can change kamp');
INSERT INTO "auth_permission" VALUES(63,16,'delete_match','Can delete kamp');
INSERT INTO "auth_permission" VALUES(64,16,'view_match','Can view kamp');
INSERT INTO "auth_permission" VALUES(65,17,'add_round','Can add runde');
INSERT INTO "auth_permission" VALUES(66,17,'change_round','Can change runde');
INSERT INTO "auth_permission" VALUES(67,17,'delete_round','Can delete runde');
INSERT INTO "auth_permission" VALUES(68,17,'view_round','Can view runde');
INSERT INTO "auth_permission" VALUES(69,20,'view_overview','Can view overblik');
INSERT INTO "auth_permission" VALUES(70,21,'add_transfercode','Can add flyttekode');
INSERT INTO "auth_permission" VALUES(71,21,'change_transfercode','Can change flyttekode');
INSERT INTO "auth_permission" VALUES(72,21,'delete_transfercode','Can delete flyttekode');
INSERT INTO "auth_permission" VALUES(73,21,'view_transfercode','Can view flyttekode');
INSERT INTO "auth_permission" VALUES(74,22,'add_analysis','Can add gennemgang');
INSERT INTO "auth_permission" VALUES(75,22,'change_analysis','Can change gennemgang');
INSERT INTO "auth_permission" VALUES(76,22,'delete_analysis','Can delete gennemgang');
INSERT INTO "auth_permission" VALUES(77,22,'view_analysis','Can view gennemgang');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "content_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "question" varchar(160) NOT NULL, "answer" text NOT NULL);
INSERT INTO "content_question" VALUES(1,10,1,'2026-12-25 06:14:41.246713','Er det gratis at spille?','Ja, helt gratis. Der er ingen reklamer, du skal hverken oprette en konto eller hente noget, og der spilles ikke om penge.');
CREATE TABLE "content_relatedgame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "name" varchar(60) NOT NULL, "description" text NOT NULL, "address" varchar(500) NOT NULL, "on_front" bool NOT NULL);
INSERT INTO "content_relatedgame" VALUES(1,10,1,'2026-12-25 06:14:41.266906','Whist','Stamfaderen til Spades: fire spillere, 13 stik og en makker, du må stole på.','',1);
CREATE TABLE "content_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "title" varchar(80) NOT NULL, "label" varchar(24) NOT NULL, "slug" varchar(60) NOT NULL UNIQUE, "description" varchar(160) NOT NULL, "intro" text NOT NULL, "body" text NOT NULL);
INSERT INTO "content_section" VALUES(1,10,1,'2026-12-25 06:14:41.240169','Reglerne i Spades','Regler','regler','Byd på dine stik, og hold, hvad du lover. Her er reglerne for Spades med eksempler på stik, nul, poser og point.','Spades er et stikspil for fire, hvor man spiller sammen to og to. Din makker hedder Mille, og I er oppe mod Oskar og Freja. Kort fortalt går det ud på tre ting:

1. **Byd.** Se på dine 13 kort, og sig, hvor mange stik du regner med at tage. Dit og Milles bud er tilsammen jeres kontrakt.
2. **Tag stikkene.** Du skal bekende kulør, hvis du kan. Det højeste kort i farven vinder, men spar er altid trumf.
3. **Tæl point.** En klaret kontrakt giver 10 point pr. budt stik, og en tabt koster lige så meget. Det par, der først når 500, vinder.

[stik: Oskar hjerter dame, Mille hjerter konge, Freja hjerter es, du spar 2; Du har ingen hjerter og må derfor trumfe. Du vinder, for selv den mindste spar slår et es i en anden farve.]','## Kort og pladser

Der spilles med 52 kort uden jokere, og alle får 13. Esset er højest, så kommer konge, dame og knægt, og toeren er lavest. På kortene står der E, K, D og B (for bonde, som knægten også kaldes).

[kort: spar es konge dame knægt 10 9 8 7 6 5 4 3 2; Fra det højeste kort til det laveste. Rækkefølgen er den samme i alle fire farver.]

Du sidder nederst med Oskar til venstre, Mille over for dig og Freja til højre. Alt går med uret. Den første giver findes ved lodtrækning, og derefter går turen til at give videre for hver runde.

## Buddene

Spilleren til venstre for giveren byder først. Alle byder én gang, fra 0 til 13 stik. Du kan ikke melde pas, og du behøver ikke byde over de andre.

Makkernes bud lægges sammen til parrets **kontrakt**. Byder du 3 og Mille 2, skal I tage mindst 5 stik tilsammen, og det er lige meget, hvem af jer der tager dem. I må gerne byde mere end 13 i alt, men den kontrakt kan ikke klares, så bordet advarer dig først.

## Stikkene

Spilleren til venstre for giveren spiller ud til det første stik, og de tre andre lægger hver et kort.

- Du skal **bekende kulør**, altså lægge et kort i den farve, der er spillet ud, hvis du har et.
- Har du ingen kort i farven, må du lægge, hvad du vil, også i første stik. Du kan trumfe med en spar, men du er ikke tvunget til det.
- Den højeste spar vinder stikket. Er der ingen spar med, vinder det højeste kort i den udspillede farve.
- Den, der vinder stikket, spiller ud til det næste.

[stik: du ruder 9, Oskar ruder knægt, Mille ruder konge, Freja klør es; Mille vinder med den højeste ruder. Frejas es hjælper hende ikke, for det er hverken ruder eller trumf.]

## Når spar er brudt

Du må ikke spille spar ud, før spar er **brudt**. Det sker, første gang nogen lægger en spar i et stik, hvor en anden farve er spillet ud.

[stik: Freja klør konge, du klør 4, Oskar spar 3, Mille spar 8; Hverken Oskar eller Mille har flere klør. Oskar bryder spar, men Mille vinder med en højere trumf.]

Der er én undtagelse: Har du kun spar tilbage, må du selvfølgelig spille en ud. Sådan et tvunget udspil bryder ikke spar.

## Point

Når alle 13 stik er spillet, gøres runden op. Har I **klaret kontrakten**, giver det 10 point for hvert stik i den og 1 point for hvert ekstra stik.

[point: bud 3 og 2, stik 2 og 4; Du mangler et stik, men Mille har to til overs. Kontrakten er hjemme, og runden giver 51 point.]

Har I **for få stik**, koster det 10 point for hvert stik i kontrakten. De stik, I trods alt tog, giver ingenting.

[point: bud 4 og 3, stik 3 og 3; Ét stik for lidt er nok til at vælte det hele. Runden koster 70 point.]

## Poser

De ekstra stik kaldes **poser**. De giver 1 point stykket, men de bliver også talt for sig og følger med fra runde til runde. Hver gang I har samlet 10 poser, koster det 100 point. De 10 poser bliver streget, og resten går videre.

[point: bud 2 og 2, stik 4 og 3, poser 8; Med 3 nye poser kommer I op på 11. Runden koster 57 point, selv om kontrakten er klaret.]

## Nul

Byder du **nul**, lover du ikke at tage et eneste stik. Lykkes det, giver det 100 point. Tager du bare ét, koster det 100. Din makkers bud gøres op for sig.

[point: bud 0 og 4, stik 0 og 4; I holder begge, hvad I lovede, og runden giver 140 point.]

De stik, du kommer til at tage, hjælper ikke din makker. De bliver til poser og giver 1 point hver, også selv om makkeren ikke klarer sit bud.

[point: bud 0 og 4, stik 2 og 3; Dine to stik ødelægger dit nul, og Mille kan ikke låne dem. Runden koster 138 point.]

Byder I begge nul, gøres de to bud op hver for sig. Vi spiller ikke med blindt nul, hvor man byder uden at have set sine kort.

## Hvem vinder kampen?

Det par, der først har mindst 500 point efter en runde, vinder. I en kort kamp og i Dagens kamp er målet 300. Straffen for poser trækkes fra, før kampen afgøres.

Kommer begge par i mål i samme runde, vinder parret med flest point. Står det lige, spiller I en runde mere. Der er ingen bundgrænse, så selv dybt i minus kan I nå at vende kampen.');
CREATE TABLE "content_version" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(30) NOT NULL, "entry_id" bigint NOT NULL, "title" varchar(160) NOT NULL, "values" text NOT NULL CHECK ((JSON_VALID("values") OR "values" IS NULL)), "saved_at" datetime NOT NULL, "saved_by_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'content','section');
INSERT INTO "django_content_type" VALUES(2,'content','question');
INSERT INTO "django_content_type" VALUES(3,'content','relatedgame');
INSERT INTO "django_content_type" VALUES(4,'game','dailyseed');
INSERT INTO "django_content_type" VALUES(5,'admin','logentry');
INSERT INTO "django_content_type" VALUES(6,'auth','permission');
INSERT INTO "django_content_type" VALUES(7,'auth','group');
INSERT INTO "django_content_type" VALUES(8,'auth','user');
INSERT INTO "django_content_type" VALUES(9,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(10,'sessions','session');
INSERT INTO "django_content_type" VALUES(11,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(12,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(13,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(14,'axes','accessattemptexpiration');
INSERT INTO "django_content_type" VALUES(15,'game','player');
INSERT INTO "django_content_type" VALUES(16,'game','match');
INSERT INTO "django_content_type" VALUES(17,'game','round');
INSERT INTO "django_content_type" VALUES(18,'content','version');
INSERT INTO "django_content_type" VALUES(19,'operations','tally');
INSERT INTO "django_content_type" VALUES(20,'operations','overview');
INSERT INTO "django_content_type" VALUES(21,'privacy','transfercode');
INSERT INTO "django_content_type" VALUES(22,'review','analysis');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 06:14:38.984106');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 06:14:39.096368');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 06:14:39.144419');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 06:14:39.210105');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 06:14:39.260654');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 06:14:39.486841');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 06:14:39.546647');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 06:14:39.582151');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 06:14:39.625610');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 06:14:39.677962');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 06:14:39.683463');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 06:14:39.720885');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 06:14:39.772405');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 06:14:39.828893');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 06:14:39.882409');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 06:14:39.926513');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 06:14:39.993556');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-25 06:14:40.014680');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-25 06:14:40.441533');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-25 06:14:40.522044');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-25 06:14:40.593200');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-25 06:14:40.625769');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-25 06:14:40.658688');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-25 06:14:40.730672');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-25 06:14:40.752764');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-25 06:14:40.783660');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-25 06:14:40.804709');
INSERT INTO "django_migrations" VALUES(28,'content','0001_initial','2026-12-25 06:14:40.910912');
INSERT INTO "django_migrations" VALUES(29,'content','0002_editors_group','2026-12-25 06:14:41.148990');
INSERT INTO "django_migrations" VALUES(30,'content','0003_first_texts','2026-12-25 06:14:41.278700');
INSERT INTO "django_migrations" VALUES(31,'game','0001_initial','2026-12-25 06:14:41.782102');
INSERT INTO "django_migrations" VALUES(32,'operations','0001_initial','2026-12-25 06:14:41.806150');
INSERT INTO "django_migrations" VALUES(33,'privacy','0001_initial','2026-12-25 06:14:41.849080');
INSERT INTO "django_migrations" VALUES(34,'review','0001_initial','2026-12-25 06:14:41.908510');
INSERT INTO "django_migrations" VALUES(35,'sessions','0001_initial','2026-12-25 06:14:41.925257');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "game_dailyseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "seed" varchar(64) NOT NULL, "locked" bool NOT NULL, "par" text NOT NULL CHECK ((JSON_VALID("par") OR "par" IS NULL)));
INSERT INTO "game_dailyseed" VALUES(1,'2026-06-01','a32d487435714823a977a42cab383460c02ab925bc47803f72e602b4469a71b3',1,'[]');
CREATE TABLE "game_match" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(8) NOT NULL, "level" varchar(6) NOT NULL, "target" smallint unsigned NOT NULL CHECK ("target" >= 0), "seed" varchar(64) NOT NULL, "day" date NULL, "late" bool NOT NULL, "helped" bool NOT NULL, "status" varchar(8) NOT NULL, "round_number" integer unsigned NOT NULL CHECK ("round_number" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "player_version" integer unsigned NOT NULL CHECK ("player_version" >= 0), "created_at" datetime NOT NULL, "begun_at" datetime NULL, "moved_at" datetime NOT NULL, "finished_at" datetime NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "rounds_played" integer unsigned NOT NULL CHECK ("rounds_played" >= 0), "contracts_bid" integer unsigned NOT NULL CHECK ("contracts_bid" >= 0), "contracts_made" integer unsigned NOT NULL CHECK ("contracts_made" >= 0), "bags_taken" integer unsigned NOT NULL CHECK ("bags_taken" >= 0), "nils_bid" integer unsigned NOT NULL CHECK ("nils_bid" >= 0), "nils_made" integer unsigned NOT NULL CHECK ("nils_made" >= 0), "tricks_bid" integer unsigned NOT NULL CHECK ("tricks_bid" >= 0), "tricks_taken" integer unsigned NOT NULL CHECK ("tricks_taken" >= 0), "rounds_under_bid" integer unsigned NOT NULL CHECK ("rounds_under_bid" >= 0), "rounds_over_bid" integer unsigned NOT NULL CHECK ("rounds_over_bid" >= 0), "waiting_since" datetime NULL, "standing_in" bool NOT NULL, "hard_moves" integer unsigned NOT NULL CHECK ("hard_moves" >= 0), "hard_wait_ms" bigint unsigned NOT NULL CHECK ("hard_wait_ms" >= 0), "stand_in_moves" integer unsigned NOT NULL CHECK ("stand_in_moves" >= 0), "player_id" char(32) NOT NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_of_id" bigint NULL REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "only_daily_matches_have_a_day" CHECK ((("day" IS NOT NULL AND "kind" IN ('daily', 'replay')) OR ("day" IS NULL AND "kind" IN ('ordinary', 'practice')))), CONSTRAINT "ended_matches_have_an_end" CHECK ((("finished_at" IS NULL AND "status" = 'playing') OR (NOT ("status" = 'playing') AND "finished_at" IS NOT NULL))));
INSERT INTO "game_match" VALUES('ddf030cc4012b755b3e2b681d20b49b8','daily','medium',300,'a32d487435714823a977a42cab383460c02ab925bc47803f72e602b4469a71b3','2026-06-01',1,0,'lost',10,149,149,'2026-12-25 06:14:42.424889','2026-12-25 06:14:42.426307','2026-12-25 06:14:44.302499','2026-12-25 06:14:44.302376',122,375,10,10,8,12,4,2,17,18,1,2,NULL,0,0,0,0,'1f22015f395a4b0198a79c58c83030e0',NULL);
INSERT INTO "game_match" VALUES('541cd50693ee6370bb4cac8a5f000000','ordinary','medium',500,'c59279958e6c64fb25575a201e8ea8cd450dde5a58aae1625c80a0ed21f7106c',NULL,0,0,'playing',2,27,27,'2026-12-25 06:14:49.008564','2026-12-25 06:14:49.011036','2026-12-25 06:14:49.426299',NULL,61,60,1,1,1,1,0,0,3,3,0,0,NULL,0,0,0,0,'1f22015f395a4b0198a79c58c83030e0',NULL);
CREATE TABLE "game_player" ("id" char(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "merged_into_id" char(32) NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_player" VALUES('1f22015f395a4b0198a79c58c83030e0','2026-12-25 06:14:42.433017',NULL);
CREATE TABLE "game_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "dealer" smallint unsigned NOT NULL CHECK ("dealer" >= 0), "deal" varchar(155) NOT NULL, "moves" varchar(170) NOT NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "bags_us" smallint unsigned NOT NULL CHECK ("bags_us" >= 0), "bags_them" smallint unsigned NOT NULL CHECK ("bags_them" >= 0), "closed" bool NOT NULL, "undone" text NOT NULL, "stand_ins" varchar(170) NOT NULL, "tip_asked_at" datetime NULL, "tip_move" varchar(2) NOT NULL, "tip_reason" text NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_round_a_number" UNIQUE ("match_id", "number"));
INSERT INTO "game_round" VALUES(1,1,3,'C2 C3 C5 C6 CK CA D2 DT DA H5 H9 S2 S9 C4 C7 CT CQ D4 D7 H8 HQ HK S3 ST SK SA D3 D5 D6 DJ DQ DK H2 H3 HT HA S4 S8 SJ C8 C9 CJ D8 D9 H4 H6 H7 HJ S5 S6 S7 SQ','0 5 3 2 D2 D4 DJ D8 HA H4 H9 H8 DK D9 DT D7 DQ S5 DA C4 S6 S2 SK S4 S3 SJ SQ S9 S7 H5 ST S8 C7 H2 C8 C6 H6 CK HQ H3 CT HT C9 C5 CQ D3 CJ C3 SA D5 HJ CA HK D6 H7 C2',0,0,0,0,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(2,2,0,'C6 C7 CJ CA D2 DQ H2 H7 H9 S4 S6 SJ SA C3 C5 D4 D7 DT DJ DA HT S3 S7 S8 S9 SK C2 CT CK D6 D9 DK H3 H6 H8 HQ HK ST SQ C4 C8 C9 CQ D3 D5 D8 H4 H5 HJ HA S2 S5','4 2 0 4 DA D6 D8 D2 DJ DK D5 DQ C2 C4 C6 C3 H2 HT HQ HJ H3 H4 H7 S3 DT D9 D3 S4 C7 C5 CT C9 H6 H5 H9 S7 D7 ST HA CJ CK CQ CA S8 D4 HK C8 SA S6 SK SQ S5 S9 H8 S2 SJ',130,73,0,3,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(3,3,1,'C4 C5 C7 CT CK D3 D8 H2 H3 HQ HK S3 S5 C6 C9 CQ D4 D5 D7 H6 H8 H9 S7 ST SQ SA C2 CJ CA D2 DT DA H4 HT HJ HA S4 S9 SK C3 C8 D6 D9 DJ DQ DK H5 H7 S2 S6 S8 SJ','4 2 0 10 CA C3 CK C6 DA D6 D8 D4 HA H5 HQ H6 CJ C8 C4 C9 HJ H7 H3 H8 HT D9 H2 H9 H4 DJ HK CQ D3 D5 D2 DK DQ C5 D7 DT S2 S3 S7 S4 ST S9 S6 S5 SQ SK SJ C7 C2 S8 CT SA',192,214,2,4,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(4,4,2,'C8 D5 D7 D9 DJ DA H2 H8 HQ HA S7 S8 SQ C2 C4 C7 C9 CQ DT H4 H6 H9 HT S2 S9 SJ C6 CJ CK CA D2 D6 D8 DK H5 H7 S4 S6 SA C3 C5 CT D3 D4 DQ H3 HJ HK S3 S5 ST SK','3 4 1 4 C3 C8 CQ CK CA C5 H2 C2 CJ CT H8 C4 C6 S3 S7 C7 HA H4 H5 H3 DA DT D2 D3 D5 S2 D6 D4 H6 H7 HK HQ HJ S8 H9 D8 SQ S9 SA S5 S4 SK D7 SJ ST D9 C9 S6 DQ DJ HT DK',136,94,6,4,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(5,5,3,'C4 C5 C6 C7 CT CK D9 H3 H6 HT S8 S9 SA CJ D2 D7 DT DQ DK HJ HQ HA S2 S4 S5 SQ C2 C9 D4 D6 DA H2 H4 H7 H8 H9 S6 S7 ST C3 C8 CQ CA D3 D5 D8 DJ H5 HK S3 SJ SK','2 5 1 3 D9 D2 DA D3 C2 CA C4 CJ D5 S8 D7 D4 CK S2 C9 C3 HA H2 H5 H3 HQ H4 HK H6 CQ C5 DT S6 D6 D8 HT DQ HJ H9 C8 CT S4 S7 SK S9 S3 SA S5 ST C6 SQ H7 DJ DK H8 SJ C7',217,134,7,4,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(6,6,0,'C4 C7 C8 CQ D6 DT DJ H2 H4 H6 HQ S4 S5 C6 C9 CT CK D2 D3 DQ H5 H7 S3 S8 SQ SK C2 C3 CA D5 H3 H8 HT HJ S2 S6 S7 S9 SA C5 CJ D4 D7 D8 D9 DK DA H9 HK HA ST SJ','4 4 3 0 D2 D5 D4 DJ H2 H5 HT HK HA HQ H7 H3 DA DT D3 S2 CA C5 C7 C6 HJ H9 H6 S3 CK C2 CJ CQ CT C3 D7 C8 C9 SA D8 C4 S6 ST S5 S8 SJ S4 SQ S7 SK S9 D9 D6 DQ H8 DK H4',248,215,8,5,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(7,7,1,'C6 C7 CA D9 DT H2 H4 H7 HT HQ S2 S3 S7 C4 CT CQ D2 D4 D5 DA H3 H5 HA S4 S6 S9 C2 C5 C9 CJ D3 D8 H6 H8 HJ HK SJ SQ SK C3 C8 CK D6 D7 DJ DQ DK H9 S5 S8 ST SA','3 4 0 2 HK H9 H7 HA DA D3 D6 D9 H3 HJ S5 HT DK DT D2 D8 DQ CA D4 SJ SK SA S7 S4 CK C6 C4 C2 C3 C7 CT CJ SQ S8 S3 S6 C9 C8 HQ CQ S9 C5 ST S2 D7 H4 D5 H6 DJ H2 H5 H8',109,287,9,7,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(8,8,2,'C7 CQ D6 DJ H2 H5 HJ HQ S3 S4 S5 S7 ST C3 C9 CT D2 D3 D7 DK H4 H6 H8 S2 S8 SJ C6 C8 CJ CK CA D5 H3 H9 HA S9 SQ SK SA C2 C4 C5 D4 D8 D9 DT DQ DA H7 HT HK S6','0 3 1 10 C2 C7 C9 CJ HA H7 H2 H4 CA C4 CQ C3 CK C5 D6 CT D5 D4 DJ DK H8 H3 HT H5 D8 HJ D7 H9 D9 HQ D3 C8 DT S3 D2 C6 S4 S2 S9 S6 SQ HK ST S8 SK DA S7 SJ SA DQ S5 H6',239,251,9,1,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(9,9,3,'C7 C9 CQ D2 D3 D4 D5 D8 DJ H5 S3 S7 SJ C3 C4 C5 CA D6 D7 H3 H4 H9 HT ST SQ SK C8 CT CK D9 DT DQ H6 H7 H8 HJ S2 S6 SA C2 C6 CJ DK DA H2 HQ HK HA S4 S5 S8 S9','1 3 2 5 H5 H3 HJ HQ DA D2 D6 D9 DK D3 D7 DT HA S3 H4 H6 DJ ST DQ H2 CA C8 C2 C7 C3 CK C6 C9 H7 HK S7 H9 SJ SQ S6 S4 C4 CT CJ CQ D4 SK SA S5 H8 S8 D5 HT S9 D8 C5 S2',109,164,9,4,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(10,10,0,'C4 CT CQ D3 DK H3 H6 H7 HQ HA S4 S5 SA C2 C3 CK D2 D4 D5 D8 DJ DQ H4 H8 S7 S8 C5 C7 C8 CJ CA D6 D9 HJ S3 S6 S9 ST SJ C6 C9 D7 DT DA H2 H5 H9 HT HK S2 SQ SK','0 5 3 3 C2 C5 C9 CT D3 D2 D9 DT DA DK D8 D6 HK HA H8 HJ C4 C3 CA C6 C7 S2 CQ CK SK SA S7 S3 S4 S8 S6 SQ HT HQ H4 C8 H7 DJ S9 H2 ST H5 S5 DQ CJ D7 H3 D5 SJ H9 H6 D4',41,244,1,4,0,'','',NULL,'','','ddf030cc4012b755b3e2b681d20b49b8');
INSERT INTO "game_round" VALUES(11,1,0,'C3 C4 C6 C8 CQ DK DA H6 H9 HJ HA S6 SJ C2 C9 CT CK CA D3 D7 D9 S3 S4 S8 S9 SA D2 D6 DT DJ DQ H2 H3 HT HK S2 S5 S7 ST C5 C7 CJ D4 D5 D8 H4 H5 H7 H8 HQ SQ SK','5 3 1 3 CA S2 C5 C3 D2 D4 DK D3 HA S3 H2 H4 SA S5 SQ S6 S4 S7 SK SJ H5 H6 S8 H3 D7 D6 D5 DA C4 C9 ST C7 DQ D8 C6 D9 DT H7 H9 S9 CK HT CJ C8 CT DJ H8 CQ HJ C2 HK HQ',0,0,0,0,0,'','',NULL,'','','541cd50693ee6370bb4cac8a5f000000');
INSERT INTO "game_round" VALUES(12,2,1,'C4 C5 CT CK D2 D5 DQ DA H2 H5 H9 HT S2 C7 CJ D7 D8 DT DJ DK H4 H6 HK S7 ST SJ C3 C8 CQ D3 D6 H8 HA S3 S5 S8 SQ SK SA C2 C6 C9 CA D4 D9 H3 H7 HJ HQ S4 S6 S9','7 0 0 2 HA HJ H9 H4 CQ C9 CT C7 C8 C6 C4 CJ HK H8 H7 HT DK D3 D9 DQ DJ D6 D4 D5 DT S3 CA DA SA S9 S2 S7 SK S6 C5 ST SQ S4 CK SJ S8 HQ H5 D7 S5 H3',61,60,1,0,0,'','',NULL,'','','541cd50693ee6370bb4cac8a5f000000');
CREATE TABLE "operations_tally" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
CREATE TABLE "privacy_transfercode" ("player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "used" bool NOT NULL);
CREATE TABLE "review_analysis" ("round_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, "requested_at" datetime NOT NULL, "due_at" datetime NOT NULL, "running" bool NOT NULL, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0), "finished_at" datetime NULL, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "cost" integer unsigned NOT NULL CHECK ("cost" >= 0), "themes" varchar(255) NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "review_analysis" VALUES(1,'2026-12-25 06:14:44.315076','2026-12-25 06:15:48.993164',0,100,'2026-12-25 06:14:48.996421','[{"place": 0, "move": "0", "grade": "best", "other": "0", "points": 0, "theme": null, "reason": "", "options": [{"move": "3", "gain": 10}, {"move": "2", "gain": 8}, {"move": "4", "gain": 7}, {"move": "1", "gain": 0}, {"move": "0", "gain": 0}, {"move": "5", "gain": -11}]}, {"place": 4, "move": "D2", "grade": "mistake", "other": "H9", "points": 21, "theme": "own_nil", "reason": "Du spillede ruder ud, hvor hjerter var bedre. Dit nul holder i 62\u00a0% af fordelingerne med hjerter 9, men kun i 51\u00a0% med ruder 2.", "options": [{"move": "H9", "gain": 21}, {"move": "H5", "gain": 17}, {"move": "C5", "gain": 7}, {"move": "C6", "gain": 7}, {"move": "C2", "gain": 6}, {"move": "D2", "gain": 0}]}, {"place": 10, "move": "H9", "grade": "best", "other": "H9", "points": 0, "theme": null, "reason": "", "options": [{"move": "H9", "gain": 0}, {"move": "H5", "gain": -5}]}, {"place": 14, "move": "DT", "grade": "best", "other": "DT", "points": 0, "theme": null, "reason": "", "options": [{"move": "DT", "gain": 0}, {"move": "DA", "gain": -83}]}, {"place": 21, "move": "S2", "grade": "best", "other": "S2", "points": 0, "theme": null, "reason": "", "options": [{"move": "S9", "gain": 22}, {"move": "S2", "gain": 0}]}, {"place": 29, "move": "H5", "grade": "best", "other": "H5", "points": 0, "theme": null, "reason": "", "options": [{"move": "H5", "gain": 0}, {"move": "CK", "gain": -3}, {"move": "CA", "gain": -3}, {"move": "C2", "gain": -17}, {"move": "C3", "gain": -17}, {"move": "C5", "gain": -17}]}, {"place": 35, "move": "C6", "grade": "best", "other": "C6", "points": 0, "theme": null, "reason": "", "options": [{"move": "C6", "gain": 0}, {"move": "C2", "gain": 0}, {"move": "C3", "gain": 0}, {"move": "C5", "gain": 0}, {"move": "CK", "gain": -208}, {"move": "CA", "gain": -208}]}, {"place": 37, "move": "CK", "grade": "best", "other": "CK", "points": 0, "theme": null, "reason": "", "options": [{"move": "CK", "gain": 0}, {"move": "CA", "gain": 0}, {"move": "C2", "gain": -26}, {"move": "C3", "gain": -26}, {"move": "C5", "gain": -26}]}, {"place": 43, "move": "C5", "grade": "best", "other": "C5", "points": 0, "theme": null, "reason": "", "options": [{"move": "C5", "gain": 0}, {"move": "C2", "gain": 0}, {"move": "C3", "gain": 0}, {"move": "CA", "gain": -216}]}, {"place": 47, "move": "C3", "grade": "best", "other": "C3", "points": 0, "theme": null, "reason": "", "options": [{"move": "C3", "gain": 0}, {"move": "C2", "gain": 0}, {"move": "CA", "gain": -216}]}, {"place": 51, "move": "CA", "grade": "best", "other": "CA", "points": 0, "theme": null, "reason": "", "options": [{"move": "CA", "gain": 0}, {"move": "C2", "gain": 0}]}]',21,'own_nil','ddf030cc4012b755b3e2b681d20b49b8');
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "content_version_saved_by_id_c7974981" ON "content_version" ("saved_by_id");
CREATE INDEX "content_ver_kind_484e72_idx" ON "content_version" ("kind", "entry_id");
CREATE INDEX "game_player_merged_into_id_0a40decd" ON "game_player" ("merged_into_id");
CREATE UNIQUE INDEX "one_first_attempt_a_day" ON "game_match" ("player_id", "day") WHERE "kind" = 'daily';
CREATE INDEX "game_match_practice_of_id_ff32e03b" ON "game_match" ("practice_of_id");
CREATE INDEX "match_by_player" ON "game_match" ("player_id", "created_at" DESC);
CREATE INDEX "newest_match" ON "game_match" ("created_at" DESC, "id" DESC);
CREATE INDEX "ended_by_player" ON "game_match" ("player_id", "finished_at" DESC) WHERE "finished_at" IS NOT NULL;
CREATE INDEX "results_by_day" ON "game_match" ("day", "helped", (("score_us" - "score_them")), "score_us", "score_them") WHERE ("kind" = 'daily' AND NOT "late" AND "status" IN ('won', 'lost'));
CREATE INDEX "operations_tally_expires_at_a9789519" ON "operations_tally" ("expires_at");
CREATE INDEX "review_analysis_match_id_88454e73" ON "review_analysis" ("match_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',35);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',22);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',77);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',16);
INSERT INTO "sqlite_sequence" VALUES('content_section',5);
INSERT INTO "sqlite_sequence" VALUES('content_question',12);
INSERT INTO "sqlite_sequence" VALUES('content_relatedgame',8);
INSERT INTO "sqlite_sequence" VALUES('game_round',12);
INSERT INTO "sqlite_sequence" VALUES('game_dailyseed',1);
COMMIT;
