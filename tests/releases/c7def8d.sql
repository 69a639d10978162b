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
INSERT INTO "auth_permission" VALUES(69,21,'view_overview','Can view overblik');
INSERT INTO "auth_permission" VALUES(70,22,'add_transfercode','Can add flyttekode');
INSERT INTO "auth_permission" VALUES(71,22,'change_transfercode','Can change flyttekode');
INSERT INTO "auth_permission" VALUES(72,22,'delete_transfercode','Can delete flyttekode');
INSERT INTO "auth_permission" VALUES(73,22,'view_transfercode','Can view flyttekode');
INSERT INTO "auth_permission" VALUES(74,23,'add_daycount','Can add day count');
INSERT INTO "auth_permission" VALUES(75,23,'change_daycount','Can change day count');
INSERT INTO "auth_permission" VALUES(76,23,'delete_daycount','Can delete day count');
INSERT INTO "auth_permission" VALUES(77,23,'view_daycount','Can view day count');
INSERT INTO "auth_permission" VALUES(78,24,'add_analysis','Can add gennemgang');
INSERT INTO "auth_permission" VALUES(79,24,'change_analysis','Can change gennemgang');
INSERT INTO "auth_permission" VALUES(80,24,'delete_analysis','Can delete gennemgang');
INSERT INTO "auth_permission" VALUES(81,24,'view_analysis','Can view gennemgang');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$UeIk6DD0kc5BHXnKuPoMPX$MdZiZU81XG+LplvwDEJfFkaIvH2l5Ii33fR9wyhRiLI=','2026-12-26 04:40:35.049563',1,'chef','','',1,1,'2026-12-26 04:40:34.481584','');
INSERT INTO "auth_user" VALUES(2,'pbkdf2_sha256$1000000$YjPM7Ll3LO6Y9Fn3ijmwdG$2PJqsnBplJo0HgVHXnWjJWRniq0wL+2FoD5V4XxnKRM=',NULL,0,'redaktoer','','',1,1,'2026-12-26 04:40:35.054002','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,2,1);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_user_permissions" VALUES(1,2,64);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
INSERT INTO "axes_accessattempt" VALUES(1,'<unknown>',NULL,'redaktoer','<unknown>','/admin/login/','2026-12-26 04:40:36.340325','','username=********************
password=********************',1);
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "content_defaulttext" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(30) NOT NULL, "key" varchar(60) NOT NULL, "wordings" text NOT NULL CHECK ((JSON_VALID("wordings") OR "wordings" IS NULL)), CONSTRAINT "one_default_a_key" UNIQUE ("kind", "key"));
INSERT INTO "content_defaulttext" VALUES(1,'Section','regler','[{"title": "Reglerne i Spades", "label": "Regler", "description": "Byd p\u00e5 dine stik, og hold, hvad du lover. Her er reglerne for Spades med eksempler p\u00e5 stik, nul, poser og point.", "intro": "Spades er et stikspil for fire, hvor man spiller sammen to og to. Din makker hedder Mille, og I er oppe mod Oskar og Freja. Kort fortalt g\u00e5r det ud p\u00e5 tre ting:\n\n1. **Byd.** Se p\u00e5 dine 13 kort, og sig, hvor mange stik du regner med at tage. Dit og Milles bud er tilsammen jeres kontrakt.\n2. **Tag stikkene.** Du skal bekende kul\u00f8r, hvis du kan. Det h\u00f8jeste kort i farven vinder, men spar er altid trumf.\n3. **T\u00e6l point.** En klaret kontrakt giver 10 point pr. budt stik, og en tabt koster lige s\u00e5 meget. Det par, der f\u00f8rst n\u00e5r 500, vinder.\n\n[stik: Oskar hjerter dame, Mille hjerter konge, Freja hjerter es, du spar 2; Du har ingen hjerter og m\u00e5 derfor trumfe. Du vinder, for selv den mindste spar sl\u00e5r et es i en anden farve.]", "body": "## Kort og pladser\n\nDer spilles med 52 kort uden jokere, og alle f\u00e5r 13. Esset er h\u00f8jest, s\u00e5 kommer konge, dame og kn\u00e6gt, og toeren er lavest. P\u00e5 kortene st\u00e5r der E, K, D og B (for bonde, som kn\u00e6gten ogs\u00e5 kaldes).\n\n[kort: spar es konge dame kn\u00e6gt 10 9 8 7 6 5 4 3 2; Fra det h\u00f8jeste kort til det laveste. R\u00e6kkef\u00f8lgen er den samme i alle fire farver.]\n\nDu sidder nederst med Oskar til venstre, Mille over for dig og Freja til h\u00f8jre. Alt g\u00e5r med uret. Den f\u00f8rste giver findes ved lodtr\u00e6kning, og derefter g\u00e5r turen til at give videre for hver runde.\n\n## Buddene\n\nSpilleren til venstre for giveren byder f\u00f8rst. Alle byder \u00e9n gang, fra 0 til 13 stik. Du kan ikke melde pas, og du beh\u00f8ver ikke byde over de andre.\n\nMakkernes bud l\u00e6gges sammen til parrets **kontrakt**. Byder du 3 og Mille 2, skal I tage mindst 5 stik tilsammen, og det er lige meget, hvem af jer der tager dem. I m\u00e5 gerne byde mere end 13 i alt, men den kontrakt kan ikke klares, s\u00e5 bordet advarer dig f\u00f8rst.\n\n## Stikkene\n\nSpilleren til venstre for giveren spiller ud til det f\u00f8rste stik, og de tre andre l\u00e6gger hver et kort.\n\n- Du skal **bekende kul\u00f8r**, alts\u00e5 l\u00e6gge et kort i den farve, der er spillet ud, hvis du har et.\n- Har du ingen kort i farven, m\u00e5 du l\u00e6gge, hvad du vil, ogs\u00e5 i f\u00f8rste stik. Du kan trumfe med en spar, men du er ikke tvunget til det.\n- Den h\u00f8jeste spar vinder stikket. Er der ingen spar med, vinder det h\u00f8jeste kort i den udspillede farve.\n- Den, der vinder stikket, spiller ud til det n\u00e6ste.\n\n[stik: du ruder 9, Oskar ruder kn\u00e6gt, Mille ruder konge, Freja kl\u00f8r es; Mille vinder med den h\u00f8jeste ruder. Frejas es hj\u00e6lper hende ikke, for det er hverken ruder eller trumf.]\n\n## N\u00e5r spar er brudt\n\nDu m\u00e5 ikke spille spar ud, f\u00f8r spar er **brudt**. Det sker, f\u00f8rste gang nogen l\u00e6gger en spar i et stik, hvor en anden farve er spillet ud.\n\n[stik: Freja kl\u00f8r konge, du kl\u00f8r 4, Oskar spar 3, Mille spar 8; Hverken Oskar eller Mille har flere kl\u00f8r. Oskar bryder spar, men Mille vinder med en h\u00f8jere trumf.]\n\nDer er \u00e9n undtagelse: Har du kun spar tilbage, m\u00e5 du selvf\u00f8lgelig spille en ud. S\u00e5dan et tvunget udspil bryder ikke spar.\n\n## Point\n\nN\u00e5r alle 13 stik er spillet, g\u00f8res runden op. Har I **klaret kontrakten**, giver det 10 point for hvert stik i den og 1 point for hvert ekstra stik.\n\n[point: bud 3 og 2, stik 2 og 4; Du mangler et stik, men Mille har to til overs. Kontrakten er hjemme, og runden giver 51 point.]\n\nHar I **for f\u00e5 stik**, koster det 10 point for hvert stik i kontrakten. De stik, I trods alt tog, giver ingenting.\n\n[point: bud 4 og 3, stik 3 og 3; \u00c9t stik for lidt er nok til at v\u00e6lte det hele. Runden koster 70 point.]\n\n## Poser\n\nDe ekstra stik kaldes **poser**. De giver 1 point stykket, men de bliver ogs\u00e5 talt for sig og f\u00f8lger med fra runde til runde. Hver gang I har samlet 10 poser, koster det 100 point. De 10 poser bliver streget, og resten g\u00e5r videre.\n\n[point: bud 2 og 2, stik 4 og 3, poser 8; Med 3 nye poser kommer I op p\u00e5 11. Runden koster 57 point, selv om kontrakten er klaret.]\n\n## Nul\n\nByder du **nul**, lover du ikke at tage et eneste stik. Lykkes det, giver det 100 point. Tager du bare \u00e9t, koster det 100. Din makkers bud g\u00f8res op for sig.\n\n[point: bud 0 og 4, stik 0 og 4; I holder begge, hvad I lovede, og runden giver 140 point.]\n\nDe stik, du kommer til at tage, hj\u00e6lper ikke din makker. De bliver til poser og giver 1 point hver, ogs\u00e5 selv om makkeren ikke klarer sit bud.\n\n[point: bud 0 og 4, stik 2 og 3; Dine to stik \u00f8del\u00e6gger dit nul, og Mille kan ikke l\u00e5ne dem. Runden koster 138 point.]\n\nByder I begge nul, g\u00f8res de to bud op hver for sig. Vi spiller ikke med blindt nul, hvor man byder uden at have set sine kort.\n\n## Hvem vinder kampen?\n\nDet par, der f\u00f8rst har mindst 500 point efter en runde, vinder. I en kort kamp og i Dagens kamp er m\u00e5let 300. Straffen for poser tr\u00e6kkes fra, f\u00f8r kampen afg\u00f8res.\n\nKommer begge par i m\u00e5l i samme runde, vinder parret med flest point. St\u00e5r det lige, spiller I en runde mere. Der er ingen bundgr\u00e6nse, s\u00e5 selv dybt i minus kan I n\u00e5 at vende kampen."}]');
INSERT INTO "content_defaulttext" VALUES(2,'Section','saadan-spiller-du','[{"title": "S\u00e5dan spiller du", "label": "S\u00e5dan spiller du", "description": "Byd og spil med finger, mus eller tastatur, og f\u00e5 mest ud af Tip, Fortryd, Dagens kamp og Gennemgang.", "intro": "Kortene er givet, s\u00e5 du kan g\u00e5 lige til [bordet](/). V\u00e6lg dit bud med minus og plus, og tryk p\u00e5 **Byd**. N\u00e5r det er din tur, lyser de kort op, som du m\u00e5 spille. Tryk p\u00e5 et af dem, eller tr\u00e6k det op p\u00e5 bordet.\n\nEr du i tvivl, foresl\u00e5r **Tip** et tr\u00e6k og fort\u00e6ller hvorfor. Gik det galt, tager **Fortryd** dit seneste tr\u00e6k tilbage. Alt gemmes undervejs, s\u00e5 du kan roligt lukke browseren og spille videre i morgen.", "body": "## Ved bordet\n\nVed hvert navn st\u00e5r spillerens bud og senere ogs\u00e5 stikkene: \u00bb2 af 3\u00ab betyder to stik taget af de tre, der er budt. Du kan hele tiden se parrenes point, kontrakter og poser, hvem der har givet, og om spar er brudt. Vil du byde nul, trykker du p\u00e5 **Nul**.\n\nEt kort bliver f\u00f8rst spillet, n\u00e5r du slipper det. Har du f\u00e5et fat i det forkerte, tr\u00e6kker du det bare tilbage til h\u00e5nden. Trykker du p\u00e5 et kort, du ikke m\u00e5 spille, f\u00e5r du at vide hvorfor.\n\nDen computerspiller, der har turen, f\u00e5r en pulserende ramme. Gik det for st\u00e6rkt, viser **Sidste stik** de fire kort igen. Efter runden ser du hele regnestykket, f\u00f8r du g\u00e5r videre med **N\u00e6ste runde**, og under **Regnskab** st\u00e5r alle kampens runder.\n\n## Tip og Fortryd\n\n**Tip** markerer et bud eller et kort og giver en kort begrundelse. Det ser kun det, du selv kan se, s\u00e5 det er et godt r\u00e5d og ingen garanti. I en kamp p\u00e5 Sv\u00e6r kommer r\u00e5det fra Sv\u00e6r, ellers fra Mellem.\n\n**Fortryd** tager dit seneste bud eller kort tilbage sammen med computerens tr\u00e6k efter det. Du kan blive ved helt tilbage til rundens begyndelse, ogs\u00e5 n\u00e5r rundens regnestykke er kommet frem. Kortene er de samme, og gentager du dit tr\u00e6k, f\u00e5r du de samme svar. En afgjort kamp kan ikke fortrydes.\n\n## Tastatur\n\nTasterne virker, s\u00e5 l\u00e6nge bordet er fremme p\u00e5 sk\u00e6rmen.\n\n| Tast | Det g\u00f8r den |\n| --- | --- |\n| `\u2190` `\u2192` | \u00c6ndrer dit bud eller v\u00e6lger et kort |\n| `Enter` | Byder eller spiller det valgte kort |\n| `N` | Byder nul |\n| `T` | Giver et tip |\n| `Ctrl+Z` | Fortryder (`Cmd+Z` p\u00e5 Mac) |\n\nBruger du sk\u00e6rml\u00e6ser, bliver hvert tr\u00e6k l\u00e6st op, og alle kort har danske navne som \u00bbspar es\u00ab og \u00bbruder 7\u00ab.\n\n## Visning\n\nUnder **Visning** indretter du bordet, som du vil have det. Dine valg bliver husket.\n\n- **Hurtigere computere** giver kortere pauser mellem tr\u00e6kkene.\n- **Kort kamp** g\u00e5r til 300 point i stedet for 500.\n- **Fire farver** g\u00f8r ruder bl\u00e5 og kl\u00f8r gr\u00f8nne, s\u00e5 farverne er lettere at skelne.\n- **Bogstavtaster** kan sl\u00e5s fra, hvis `T` og `N` er i vejen.\n- **Tema** kan v\u00e6re lyst eller m\u00f8rkt eller f\u00f8lge din enhed.\n\nNiveauet v\u00e6lger du p\u00e5 selve bordet. Niveau og kampens l\u00e6ngde g\u00e6lder med det samme, hvis du ikke har budt endnu, og ellers fra n\u00e6ste kamp. Vil du opgive en kamp, trykker du p\u00e5 **Ny kamp** (i Dagens kamp hedder knappen **Forfra**). Vi sp\u00f8rger f\u00f8rst, for en opgivet kamp t\u00e6ller som tabt.\n\n## Dagens kamp\n\nI [Dagens kamp](/dagens-kamp/) f\u00e5r alle de samme kort i hver runde. Du spiller p\u00e5 Mellem til 300 point, og der kommer nye kort ved midnat dansk tid. Bagefter kan du sammenligne dig med dagens andre spillere og med det, Mellem selv fik ud af dine kort.\n\nDet er dit f\u00f8rste fors\u00f8g, der t\u00e6ller. Resten er \u00f8velse. Du m\u00e5 gerne bruge Tip og Fortryd, men s\u00e5 st\u00e5r der \u00bbmed hj\u00e6lp\u00ab ved resultatet. Din almindelige kamp venter p\u00e5 dig imens.\n\nHar du sprunget en dag over, ligger den i [arkivet](/statistik/arkiv/). En kamp, du f\u00f8rst begynder p\u00e5 en senere dag, t\u00e6ller hverken med i dine dage i tr\u00e6k eller i sammenligningen.\n\n## Gennemgang og statistik\n\nEfter en runde kan du v\u00e6lge **Gennemgang** og f\u00f8lge den stik for stik med alle fire h\u00e6nder \u00e5bne. Tr\u00e6neren peger p\u00e5 de valg, der kostede mest, og d\u00f8mmer kun ud fra det, du kunne vide undervejs. N\u00e5r du har set de andres kort, kan runden ikke l\u00e6ngere fortrydes, men med **Pr\u00f8v igen** kan du spille den som \u00f8velse.\n\nUnder [Statistik](/statistik/) kan du f\u00f8lge dine sejre og se, hvor godt dine bud rammer."}]');
INSERT INTO "content_defaulttext" VALUES(3,'Section','niveauer','[{"title": "De tre niveauer", "label": "Niveauer", "description": "L\u00e6r spillet p\u00e5 Let, f\u00e5 en j\u00e6vnbyrdig kamp p\u00e5 Mellem, og bliv udfordret p\u00e5 Sv\u00e6r. Ingen af dem kigger i dine kort.", "intro": "Niveauet g\u00e6lder alle tre computerspillere, ogs\u00e5 din makker Mille. Skruer du op, f\u00e5r du alts\u00e5 b\u00e5de skrappere modstandere og en klogere makker.\n\n| Niveau | S\u00e5dan spiller det |\n| --- | --- |\n| **Let** | T\u00e6ller l\u00f8st og l\u00e6gger af og til et tilf\u00e6ldigt kort. Godt at l\u00e6re p\u00e5. |\n| **Mellem** | Byder fornuftigt, passer p\u00e5 poserne og hj\u00e6lper sin makker. |\n| **Sv\u00e6r** | Pr\u00f8ver sine muligheder af p\u00e5 en masse t\u00e6nkte fordelinger af kortene. |", "body": "## Let\n\nLet byder efter en grov opt\u00e6lling af esser, konger og spar og spiller ligeud ad landevejen. Nu og da ryger der et tilf\u00e6ldigt kort p\u00e5 bordet, dog altid et lovligt. Her er der ro til at l\u00e6re reglerne og til at pr\u00f8ve dit f\u00f8rste nul.\n\n## Mellem\n\nMellem er niveauet, du begynder p\u00e5, og det, der bruges i Dagens kamp. Det byder ud fra h\u00f8je kort, mange spar og korte farver og byder nul, n\u00e5r h\u00e5nden er til det.\n\nI spillet tager Mellem de stik, parret mangler, s\u00e5 billigt som muligt og pr\u00f8ver derefter at undg\u00e5 poser. Det d\u00e6kker makkerens nul og g\u00e5r efter modstandernes. Intet er overladt til tilf\u00e6ldet: Samme situation giver altid samme tr\u00e6k.\n\n## Sv\u00e6r\n\nSv\u00e6r forestiller sig mange m\u00e5der, de skjulte kort kan v\u00e6re fordelt p\u00e5, ud fra det, de andre har budt og spillet. For hver af dem pr\u00f8ver det de fornuftige bud eller kort af og spiller runden til ende i tankerne. S\u00e5 v\u00e6lger det det tr\u00e6k, der klarer sig bedst, med poserne regnet med. Mod slutningen t\u00e6ller det mere at vinde kampen end at hente flest point i runden.\n\nSkulle Sv\u00e6r en sj\u00e6lden gang v\u00e6re for l\u00e6nge om at svare, tager Mellem det ene tr\u00e6k, s\u00e5 du ikke sidder og venter.\n\n## Ingen kigger i kortene\n\nP\u00e5 alle tre niveauer kender en computerspiller kun sin egen h\u00e5nd, buddene, de spillede kort og stillingen. Mille ved heller ikke, hvad du sidder med, og Oskar og Freja kan ikke hviske sammen.\n\nKortene bliver hverken bedre eller d\u00e5rligere af, at du skifter niveau. Under [Fair kortgivning](/fair-kortgivning/) kan du selv tjekke, at de l\u00e5 fast fra begyndelsen."}]');
INSERT INTO "content_defaulttext" VALUES(4,'Section','strategi','[{"title": "Strategi og gode r\u00e5d", "label": "Strategi", "description": "L\u00e6r at t\u00e6lle dine stik, vinde dem billigt, styre uden om poserne og f\u00e5 et nul helt hjem.", "intro": "Et godt bud er det halve af arbejdet. Et es er n\u00e6sten altid et stik, og en konge med et lille kort ved siden af er det tit. Hver spar ud over de tre f\u00f8rste giver som regel ogs\u00e5 et stik.\n\n[kort: spar es 10 8 5, hjerter konge 8 4, kl\u00f8r es 7 5 3, ruder 9 2; To esser, en konge med f\u00f8lge og den fjerde spar. Her er 4 et godt bud.]\n\n> Er du i tvivl, s\u00e5 byd hellere lidt for lavt. Et stik for meget giver en pose, men et stik for lidt koster hele kontrakten.", "body": "## N\u00e5r du byder\n\n- **En konge skal have f\u00f8lge.** Sidder den alene, falder den let for esset.\n- **Korte farver er gode, n\u00e5r du har spar.** Har du \u00e9t eller slet ingen kort i en farve, kan du snart trumfe den. T\u00e6l bare ikke den samme spar med to gange.\n- **Stol ikke p\u00e5 lange farver.** Har du seks hjerter, er der kun syv til de andre, og s\u00e5 bliver din dame nok trumfet.\n- **Lyt til de andre.** Der er kun 13 stik. Har de tre andre allerede budt 11, er dine tvivlsomme stik ekstra tvivlsomme.\n\n## N\u00e5r I mangler stik\n\nVind s\u00e5 billigt, du kan. Er du sidst i stikket, skal dit kort kun lige sl\u00e5 de andres. S\u00e5 har du de store til senere.\n\n[stik: Oskar kl\u00f8r 7, Mille kl\u00f8r 3, Freja kl\u00f8r 10, du kl\u00f8r kn\u00e6gt; Du vinder med kn\u00e6gten og kan gemme dit es til et andet stik.]\n\nSt\u00e5r Mille til at f\u00e5 stikket, s\u00e5 l\u00e6g dig under hende. Der er ingen grund til at bruge to gode kort p\u00e5 det samme stik.\n\n[stik: Oskar ruder 8, Mille ruder es, Freja ruder 5, du hjerter 4; Mille vinder allerede. Du har ingen ruder, men sparer din trumf og kaster en lille hjerter.]\n\n## N\u00e5r kontrakten er hjemme\n\nNu er hvert ekstra stik en pose. Slip af med dine h\u00f8je kort, n\u00e5r en anden alligevel tager stikket, og gem de sm\u00e5 til at slippe uden om med. Lad modstanderne samle poserne.\n\n[stik: Oskar hjerter es, Mille hjerter 6, Freja hjerter 9, du hjerter konge; Oskar vinder uanset hvad, s\u00e5 du benytter lejligheden til at blive kongen kvit.]\n\nDer er \u00e9n vigtig undtagelse: Kan et par ekstra stik v\u00e6lte modstandernes kontrakt, er de n\u00e6sten altid poserne v\u00e6rd. Hold is\u00e6r \u00f8je med chancen, n\u00e5r de fire bud tilsammen er 12 eller mere.\n\n## N\u00e5r du selv vil byde nul\n\nSe f\u00f8rst p\u00e5 dine spar. Med spar es er nul umuligt, og med fire spar eller flere er det farligt. I de andre farver kan du godt t\u00e5le et h\u00f8jt kort, hvis du har sm\u00e5 nok at l\u00e6gge f\u00f8rst.\n\n[kort: spar 5 2, hjerter dame 6 4 3 2, kl\u00f8r 8 5 3, ruder 7 4 2; Damen har fire sm\u00e5 hjerter at gemme sig bag. Her er nul et godt bud.]\n\nL\u00e6g s\u00e5 det h\u00f8jeste kort, der stadig taber stikket. Kan du ikke bekende kul\u00f8r, s\u00e5 kast det kort, du er mest bange for, men pas p\u00e5 ikke at trumfe.\n\n## N\u00e5r en anden har budt nul\n\nEr det Mille, skal du **spille h\u00f8jt**. Spil dine store kort ud, s\u00e5 hun kan l\u00e6gge sig under dem, og tag stikket fra hende, hvis hun er ved at f\u00e5 det.\n\n[stik: du kl\u00f8r es, Oskar kl\u00f8r 4, Mille kl\u00f8r dame, Freja kl\u00f8r 6; Du vinder med esset, og i ly af det slipper Mille af med en farlig dame.]\n\nEr det en modstander, skal du **spille lavt**. Spil sm\u00e5 kort ud, og lad v\u00e6re med at overtage et stik, som den, der har budt nul, st\u00e5r til at f\u00e5. Glem dog ikke jeres egen kontrakt undervejs.\n\n[stik: du ruder 3, Oskar ruder 6, Mille ruder 5, Freja ruder 2; Oskar har budt nul, men sekseren er hans laveste ruder. Oskar vinder stikket, og det koster ham dyrt.]\n\n## Hold \u00f8je undervejs\n\nDu beh\u00f8ver ikke huske alle 52 kort. Begynd med at t\u00e6lle spar, og l\u00e6g m\u00e6rke til, hvem der ikke kunne bekende en farve. Kig ogs\u00e5 p\u00e5 stillingen: Med 8 eller 9 poser kan det betale sig at byde et stik mere, og er modstanderne ved at vinde, er det tid til at vove noget."}]');
INSERT INTO "content_defaulttext" VALUES(5,'Section','historie','[{"title": "Historien om Spades", "label": "Historie", "description": "Fra Midtvesten i 1930''erne til kaserner og kollegier: S\u00e5dan blev Spades et af USA''s store kortspil.", "intro": "Spades betyder ganske enkelt spar. Spillet dukkede op i det amerikanske Midtvesten sidst i 1930''erne som en enklere sl\u00e6gtning til whist og bridge. Under Anden Verdenskrig tog soldaterne det med sig ud i verden, og bagefter slog det an blandt amerikanske studerende.", "body": "## Begyndelsen i Cincinnati\n\nIngen ved med sikkerhed, hvem der spillede den f\u00f8rste runde. Bridgeforfatteren George Coffin sporede spillet til Cincinnati i Ohio i \u00e5rene 1937 til 1939.\n\nSl\u00e6gtskabet er let at se. Makkerparrene, de 13 stik og pligten til at bekende kul\u00f8r kendes fra whist, og ligesom i bridge skal man p\u00e5 forh\u00e5nd sige, hvad man kan klare. Men i Spades er trumfen altid den samme, og hver spiller byder kun \u00e9n gang. Derfor kan det l\u00e6res p\u00e5 f\u00e5 minutter.\n\n## Fra kaserne til kollegium\n\nSpillet passede godt til soldaterlivet: Det kr\u00e6ver kun et spil kort, og en runde er hurtigt overst\u00e5et. Krigen bragte folk fra hele USA sammen, og da de kom hjem, fulgte Spades med, ikke mindst til universiteterne.\n\n## Hvorfor hedder det poser?\n\nHvis ekstra stik var gratis, kunne man byde alt for lavt og aldrig l\u00f8be en risiko. P\u00e5 engelsk kaldes det *sandbagging* at stille sig svagere an, end man er, og de ekstra stik hedder *bags*, alts\u00e5 poser. Straffen for 10 poser er til for at g\u00f8re det dyrt at byde for lavt med vilje.\n\n## Husregler\n\nSom de fleste kortspil har Spades f\u00e5et mange husregler med tiden. En af de kendteste er blindt nul, hvor man byder nul uden at have set sine kort. Den bruger vi ikke her. Du kan se pr\u00e6cis, hvordan vi spiller, i [reglerne](/regler/)."}]');
INSERT INTO "content_defaulttext" VALUES(6,'Question','gratis','[{"question": "Er det gratis at spille?", "answer": "Ja, helt gratis. Der er ingen reklamer, du skal hverken oprette en konto eller hente noget, og der spilles ikke om penge."}]');
INSERT INTO "content_defaulttext" VALUES(7,'Question','bud','[{"question": "Hvordan byder jeg?", "answer": "T\u00e6l, hvor mange stik du regner med at tage. V\u00e6lg tallet med minus og plus, og tryk p\u00e5 **Byd**. Du byder \u00e9n gang i hver runde, fra 0 til 13, og dit og Milles bud er tilsammen jeres kontrakt. Er du i tvivl, s\u00e5 tryk p\u00e5 **Tip**, eller l\u00e6s vores [gode r\u00e5d](/hjaelp/strategi/)."}]');
INSERT INTO "content_defaulttext" VALUES(8,'Question','nul','[{"question": "Hvad er nul?", "answer": "Et bud p\u00e5 0, hvor du lover ikke at tage et eneste stik. Det giver 100 point, hvis det lykkes, og koster 100, hvis det ikke g\u00f8r. Din makkers bud g\u00f8res op for sig, og dine stik t\u00e6ller ikke med i det."}]');
INSERT INTO "content_defaulttext" VALUES(9,'Question','poser','[{"question": "Hvad er poser?", "answer": "Poser er de stik, I tager ud over jeres kontrakt, og de stik, man tager efter at have budt nul. De giver 1 point hver, men hober sig op fra runde til runde. Hver gang I har samlet 10, koster det 100 point, og resten g\u00e5r videre."}]');
INSERT INTO "content_defaulttext" VALUES(10,'Question','spar-ud','[{"question": "Hvorn\u00e5r m\u00e5 jeg spille spar ud?", "answer": "N\u00e5r spar er brudt, alts\u00e5 n\u00e5r nogen har lagt en spar i et stik, hvor en anden farve var spillet ud. Inden da m\u00e5 du kun spille spar ud, hvis du ikke har andet p\u00e5 h\u00e5nden. Du m\u00e5 altid trumfe, n\u00e5r du ikke kan bekende kul\u00f8r."}]');
INSERT INTO "content_defaulttext" VALUES(11,'Question','stik','[{"question": "Hvem vinder et stik?", "answer": "Den, der har lagt den h\u00f8jeste spar. Er der ingen spar i stikket, vinder det h\u00f8jeste kort i den farve, der blev spillet ud. Vinderen spiller ud til n\u00e6ste stik."}]');
INSERT INTO "content_defaulttext" VALUES(12,'Question','vinde','[{"question": "Hvordan vinder man kampen?", "answer": "Ved at v\u00e6re det f\u00f8rste par, der har mindst 500 point efter en runde, eller 300 i en kort kamp. Kommer begge par i m\u00e5l p\u00e5 \u00e9n gang, vinder parret med flest point. St\u00e5r det lige, spilles der en runde mere."}]');
INSERT INTO "content_defaulttext" VALUES(13,'Question','niveauer','[{"question": "Hvad er forskellen p\u00e5 Let, Mellem og Sv\u00e6r?", "answer": "Let spiller enkelt og l\u00e6gger af og til et tilf\u00e6ldigt kort. Mellem f\u00f8lger gode tommelfingerregler. Sv\u00e6r pr\u00f8ver sine muligheder af p\u00e5 mange t\u00e6nkte fordelinger af kortene, f\u00f8r det v\u00e6lger. Mille spiller altid p\u00e5 samme niveau som modstanderne. L\u00e6s mere om [de tre niveauer](/hjaelp/niveauer/)."}]');
INSERT INTO "content_defaulttext" VALUES(14,'Question','snyd','[{"question": "Kan computeren se mine kort?", "answer": "Nej, og det g\u00e6lder ogs\u00e5 Mille. Hver computerspiller kender kun sin egen h\u00e5nd, buddene, de spillede kort og stillingen. Kortene ligger desuden fast, f\u00f8r du byder, og det kan du selv tjekke under [Fair kortgivning](/fair-kortgivning/)."}]');
INSERT INTO "content_defaulttext" VALUES(15,'Question','dagens-kamp','[{"question": "Hvad er Dagens kamp?", "answer": "En kamp til 300 p\u00e5 Mellem, hvor alle f\u00e5r de samme kort. Dit f\u00f8rste fors\u00f8g t\u00e6ller, og bagefter kan du se, hvordan du klarede dig i forhold til de andre. [Dagens kamp](/dagens-kamp/) skifter ved midnat dansk tid."}]');
INSERT INTO "content_defaulttext" VALUES(16,'Question','gemt','[{"question": "Bliver min kamp gemt?", "answer": "Ja, hvert bud og hvert kort gemmes med det samme. Vi kender dig p\u00e5 en cookie, s\u00e5 du forts\u00e6tter, hvor du slap, n\u00e5r du bruger den samme browser. Vil du spille videre p\u00e5 en anden enhed, kan du lave en kode under [Mine data](/mine-data/)."}]');
INSERT INTO "content_defaulttext" VALUES(17,'Question','venner','[{"question": "Kan jeg spille mod mine venner?", "answer": "Ikke ved samme bord, for her spiller du altid med og mod computeren. Men I kan hver is\u00e6r spille Dagens kamp og dele jeres resultater. S\u00e5 viser det sig, hvem der fik mest ud af de samme kort."}]');
INSERT INTO "content_defaulttext" VALUES(18,'RelatedGame','whist','[{"name": "Whist", "description": "Stamfaderen til Spades: fire spillere, 13 stik og en makker, du m\u00e5 stole p\u00e5."}]');
INSERT INTO "content_defaulttext" VALUES(19,'RelatedGame','spar-dame','[{"name": "Spar dame", "description": "Her g\u00e6lder det om at undg\u00e5 stik, og frem for alt om ikke at ende med spar dame."}]');
INSERT INTO "content_defaulttext" VALUES(20,'RelatedGame','hjerterfri','[{"name": "Hjerterfri", "description": "Hver hjerter giver strafpoint, s\u00e5 den, der er god til at byde nul, har et forspring."}]');
INSERT INTO "content_defaulttext" VALUES(21,'RelatedGame','bridge','[{"name": "Bridge", "description": "Den store sl\u00e6gtning, hvor parrene melder om b\u00e5de trumf og kontrakt, og \u00e9n h\u00e5nd l\u00e6gges \u00e5bent p\u00e5 bordet."}]');
INSERT INTO "content_defaulttext" VALUES(22,'RelatedGame','piratwhist','[{"name": "Piratwhist", "description": "Alle spiller for sig selv og skal ramme deres bud pr\u00e6cist, mens antallet af kort skifter fra runde til runde."}]');
INSERT INTO "content_defaulttext" VALUES(23,'RelatedGame','agurk','[{"name": "Agurk", "description": "Et dansk stikspil, hvor kun det sidste stik betyder noget, og det vil ingen have."}]');
INSERT INTO "content_defaulttext" VALUES(24,'RelatedGame','lhombre','[{"name": "L''hombre", "description": "Et gammelt spansk stikspil for tre med 40 kort, som stadig har trofaste spillere i Danmark."}]');
INSERT INTO "content_defaulttext" VALUES(25,'RelatedGame','skat','[{"name": "Skat", "description": "Tysklands store stikspil, som ogs\u00e5 spilles i S\u00f8nderjylland. \u00c9n spiller st\u00e5r alene mod de to andre."}]');
CREATE TABLE "content_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "question" varchar(160) NOT NULL, "answer" text NOT NULL);
INSERT INTO "content_question" VALUES(1,10,1,'2026-12-26 04:40:15.152051','Er det gratis at spille?','Ja, helt gratis. Der er ingen reklamer, du skal hverken oprette en konto eller hente noget, og der spilles ikke om penge.');
INSERT INTO "content_question" VALUES(2,20,1,'2026-12-26 04:40:15.152266','Hvordan byder jeg?','Tæl, hvor mange stik du regner med at tage. Vælg tallet med minus og plus, og tryk på **Byd**. Du byder én gang i hver runde, fra 0 til 13, og dit og Milles bud er tilsammen jeres kontrakt. Er du i tvivl, så tryk på **Tip**, eller læs vores [gode råd](/hjaelp/strategi/).');
INSERT INTO "content_question" VALUES(3,30,1,'2026-12-26 04:40:36.404734','Hvad er nul?','Rettet af os.');
INSERT INTO "content_question" VALUES(4,40,1,'2026-12-26 04:40:15.152518','Hvad er poser?','Poser er de stik, I tager ud over jeres kontrakt, og de stik, man tager efter at have budt nul. De giver 1 point hver, men hober sig op fra runde til runde. Hver gang I har samlet 10, koster det 100 point, og resten går videre.');
INSERT INTO "content_question" VALUES(5,50,1,'2026-12-26 04:40:15.152596','Hvornår må jeg spille spar ud?','Når spar er brudt, altså når nogen har lagt en spar i et stik, hvor en anden farve var spillet ud. Inden da må du kun spille spar ud, hvis du ikke har andet på hånden. Du må altid trumfe, når du ikke kan bekende kulør.');
INSERT INTO "content_question" VALUES(6,60,1,'2026-12-26 04:40:15.152670','Hvem vinder et stik?','Den, der har lagt den højeste spar. Er der ingen spar i stikket, vinder det højeste kort i den farve, der blev spillet ud. Vinderen spiller ud til næste stik.');
INSERT INTO "content_question" VALUES(7,70,1,'2026-12-26 04:40:15.152744','Hvordan vinder man kampen?','Ved at være det første par, der har mindst 500 point efter en runde, eller 300 i en kort kamp. Kommer begge par i mål på én gang, vinder parret med flest point. Står det lige, spilles der en runde mere.');
INSERT INTO "content_question" VALUES(8,80,1,'2026-12-26 04:40:15.152818','Hvad er forskellen på Let, Mellem og Svær?','Let spiller enkelt og lægger af og til et tilfældigt kort. Mellem følger gode tommelfingerregler. Svær prøver sine muligheder af på mange tænkte fordelinger af kortene, før det vælger. Mille spiller altid på samme niveau som modstanderne. Læs mere om [de tre niveauer](/hjaelp/niveauer/).');
INSERT INTO "content_question" VALUES(9,90,1,'2026-12-26 04:40:15.152894','Kan computeren se mine kort?','Nej, og det gælder også Mille. Hver computerspiller kender kun sin egen hånd, buddene, de spillede kort og stillingen. Kortene ligger desuden fast, før du byder, og det kan du selv tjekke under [Fair kortgivning](/fair-kortgivning/).');
INSERT INTO "content_question" VALUES(10,100,1,'2026-12-26 04:40:15.152968','Hvad er Dagens kamp?','En kamp til 300 på Mellem, hvor alle får de samme kort. Dit første forsøg tæller, og bagefter kan du se, hvordan du klarede dig i forhold til de andre. [Dagens kamp](/dagens-kamp/) skifter ved midnat dansk tid.');
INSERT INTO "content_question" VALUES(11,110,1,'2026-12-26 04:40:15.153042','Bliver min kamp gemt?','Ja, hvert bud og hvert kort gemmes med det samme. Vi kender dig på en cookie, så du fortsætter, hvor du slap, når du bruger den samme browser. Vil du spille videre på en anden enhed, kan du lave en kode under [Mine data](/mine-data/).');
INSERT INTO "content_question" VALUES(12,120,1,'2026-12-26 04:40:15.153115','Kan jeg spille mod mine venner?','Ikke ved samme bord, for her spiller du altid med og mod computeren. Men I kan hver især spille Dagens kamp og dele jeres resultater. Så viser det sig, hvem der fik mest ud af de samme kort.');
INSERT INTO "content_question" VALUES(13,30,0,'2026-12-26 04:40:36.432799','En kladde?','Rettet af os.');
CREATE TABLE "content_relatedgame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "name" varchar(60) NOT NULL, "description" text NOT NULL, "address" varchar(500) NOT NULL, "on_front" bool NOT NULL);
INSERT INTO "content_relatedgame" VALUES(1,10,1,'2026-12-26 04:40:15.153266','Whist','Stamfaderen til Spades: fire spillere, 13 stik og en makker, du må stole på.','',1);
INSERT INTO "content_relatedgame" VALUES(2,20,1,'2026-12-26 04:40:15.153425','Spar dame','Her gælder det om at undgå stik, og frem for alt om ikke at ende med spar dame.','',1);
INSERT INTO "content_relatedgame" VALUES(3,30,1,'2026-12-26 04:40:15.153512','Hjerterfri','Hver hjerter giver strafpoint, så den, der er god til at byde nul, har et forspring.','',1);
INSERT INTO "content_relatedgame" VALUES(4,40,1,'2026-12-26 04:40:15.153592','Bridge','Den store slægtning, hvor parrene melder om både trumf og kontrakt, og én hånd lægges åbent på bordet.','',0);
INSERT INTO "content_relatedgame" VALUES(5,50,1,'2026-12-26 04:40:15.153669','Piratwhist','Alle spiller for sig selv og skal ramme deres bud præcist, mens antallet af kort skifter fra runde til runde.','',0);
INSERT INTO "content_relatedgame" VALUES(6,60,1,'2026-12-26 04:40:15.153747','Agurk','Et dansk stikspil, hvor kun det sidste stik betyder noget, og det vil ingen have.','',0);
INSERT INTO "content_relatedgame" VALUES(7,70,1,'2026-12-26 04:40:15.153822','L''hombre','Et gammelt spansk stikspil for tre med 40 kort, som stadig har trofaste spillere i Danmark.','',0);
INSERT INTO "content_relatedgame" VALUES(8,80,1,'2026-12-26 04:40:15.153897','Skat','Tysklands store stikspil, som også spilles i Sønderjylland. Én spiller står alene mod de to andre.','',0);
INSERT INTO "content_relatedgame" VALUES(9,5,1,'2026-12-26 04:40:36.545298','Rommy','Vores eget.','https://rommy.example/',1);
CREATE TABLE "content_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "title" varchar(80) NOT NULL, "label" varchar(24) NOT NULL, "slug" varchar(60) NOT NULL UNIQUE, "description" varchar(160) NOT NULL, "intro" text NOT NULL, "body" text NOT NULL);
INSERT INTO "content_section" VALUES(1,10,1,'2026-12-26 04:40:15.151070','Reglerne i Spades','Regler','regler','Byd på dine stik, og hold, hvad du lover. Her er reglerne for Spades med eksempler på stik, nul, poser og point.','Spades er et stikspil for fire, hvor man spiller sammen to og to. Din makker hedder Mille, og I er oppe mod Oskar og Freja. Kort fortalt går det ud på tre ting:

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
INSERT INTO "content_section" VALUES(2,20,1,'2026-12-26 04:40:15.151536','Sådan spiller du','Sådan spiller du','saadan-spiller-du','Byd og spil med finger, mus eller tastatur, og få mest ud af Tip, Fortryd, Dagens kamp og Gennemgang.','Kortene er givet, så du kan gå lige til [bordet](/). Vælg dit bud med minus og plus, og tryk på **Byd**. Når det er din tur, lyser de kort op, som du må spille. Tryk på et af dem, eller træk det op på bordet.

Er du i tvivl, foreslår **Tip** et træk og fortæller hvorfor. Gik det galt, tager **Fortryd** dit seneste træk tilbage. Alt gemmes undervejs, så du kan roligt lukke browseren og spille videre i morgen.','## Ved bordet

Ved hvert navn står spillerens bud og senere også stikkene: »2 af 3« betyder to stik taget af de tre, der er budt. Du kan hele tiden se parrenes point, kontrakter og poser, hvem der har givet, og om spar er brudt. Vil du byde nul, trykker du på **Nul**.

Et kort bliver først spillet, når du slipper det. Har du fået fat i det forkerte, trækker du det bare tilbage til hånden. Trykker du på et kort, du ikke må spille, får du at vide hvorfor.

Den computerspiller, der har turen, får en pulserende ramme. Gik det for stærkt, viser **Sidste stik** de fire kort igen. Efter runden ser du hele regnestykket, før du går videre med **Næste runde**, og under **Regnskab** står alle kampens runder.

## Tip og Fortryd

**Tip** markerer et bud eller et kort og giver en kort begrundelse. Det ser kun det, du selv kan se, så det er et godt råd og ingen garanti. I en kamp på Svær kommer rådet fra Svær, ellers fra Mellem.

**Fortryd** tager dit seneste bud eller kort tilbage sammen med computerens træk efter det. Du kan blive ved helt tilbage til rundens begyndelse, også når rundens regnestykke er kommet frem. Kortene er de samme, og gentager du dit træk, får du de samme svar. En afgjort kamp kan ikke fortrydes.

## Tastatur

Tasterne virker, så længe bordet er fremme på skærmen.

| Tast | Det gør den |
| --- | --- |
| `←` `→` | Ændrer dit bud eller vælger et kort |
| `Enter` | Byder eller spiller det valgte kort |
| `N` | Byder nul |
| `T` | Giver et tip |
| `Ctrl+Z` | Fortryder (`Cmd+Z` på Mac) |

Bruger du skærmlæser, bliver hvert træk læst op, og alle kort har danske navne som »spar es« og »ruder 7«.

## Visning

Under **Visning** indretter du bordet, som du vil have det. Dine valg bliver husket.

- **Hurtigere computere** giver kortere pauser mellem trækkene.
- **Kort kamp** går til 300 point i stedet for 500.
- **Fire farver** gør ruder blå og klør grønne, så farverne er lettere at skelne.
- **Bogstavtaster** kan slås fra, hvis `T` og `N` er i vejen.
- **Tema** kan være lyst eller mørkt eller følge din enhed.

Niveauet vælger du på selve bordet. Niveau og kampens længde gælder med det samme, hvis du ikke har budt endnu, og ellers fra næste kamp. Vil du opgive en kamp, trykker du på **Ny kamp** (i Dagens kamp hedder knappen **Forfra**). Vi spørger først, for en opgivet kamp tæller som tabt.

## Dagens kamp

I [Dagens kamp](/dagens-kamp/) får alle de samme kort i hver runde. Du spiller på Mellem til 300 point, og der kommer nye kort ved midnat dansk tid. Bagefter kan du sammenligne dig med dagens andre spillere og med det, Mellem selv fik ud af dine kort.

Det er dit første forsøg, der tæller. Resten er øvelse. Du må gerne bruge Tip og Fortryd, men så står der »med hjælp« ved resultatet. Din almindelige kamp venter på dig imens.

Har du sprunget en dag over, ligger den i [arkivet](/statistik/arkiv/). En kamp, du først begynder på en senere dag, tæller hverken med i dine dage i træk eller i sammenligningen.

## Gennemgang og statistik

Efter en runde kan du vælge **Gennemgang** og følge den stik for stik med alle fire hænder åbne. Træneren peger på de valg, der kostede mest, og dømmer kun ud fra det, du kunne vide undervejs. Når du har set de andres kort, kan runden ikke længere fortrydes, men med **Prøv igen** kan du spille den som øvelse.

Under [Statistik](/statistik/) kan du følge dine sejre og se, hvor godt dine bud rammer.');
INSERT INTO "content_section" VALUES(3,30,1,'2026-12-26 04:40:15.151686','De tre niveauer','Niveauer','niveauer','Lær spillet på Let, få en jævnbyrdig kamp på Mellem, og bliv udfordret på Svær. Ingen af dem kigger i dine kort.','Niveauet gælder alle tre computerspillere, også din makker Mille. Skruer du op, får du altså både skrappere modstandere og en klogere makker.

| Niveau | Sådan spiller det |
| --- | --- |
| **Let** | Tæller løst og lægger af og til et tilfældigt kort. Godt at lære på. |
| **Mellem** | Byder fornuftigt, passer på poserne og hjælper sin makker. |
| **Svær** | Prøver sine muligheder af på en masse tænkte fordelinger af kortene. |','## Let

Let byder efter en grov optælling af esser, konger og spar og spiller ligeud ad landevejen. Nu og da ryger der et tilfældigt kort på bordet, dog altid et lovligt. Her er der ro til at lære reglerne og til at prøve dit første nul.

## Mellem

Mellem er niveauet, du begynder på, og det, der bruges i Dagens kamp. Det byder ud fra høje kort, mange spar og korte farver og byder nul, når hånden er til det.

I spillet tager Mellem de stik, parret mangler, så billigt som muligt og prøver derefter at undgå poser. Det dækker makkerens nul og går efter modstandernes. Intet er overladt til tilfældet: Samme situation giver altid samme træk.

## Svær

Svær forestiller sig mange måder, de skjulte kort kan være fordelt på, ud fra det, de andre har budt og spillet. For hver af dem prøver det de fornuftige bud eller kort af og spiller runden til ende i tankerne. Så vælger det det træk, der klarer sig bedst, med poserne regnet med. Mod slutningen tæller det mere at vinde kampen end at hente flest point i runden.

Skulle Svær en sjælden gang være for længe om at svare, tager Mellem det ene træk, så du ikke sidder og venter.

## Ingen kigger i kortene

På alle tre niveauer kender en computerspiller kun sin egen hånd, buddene, de spillede kort og stillingen. Mille ved heller ikke, hvad du sidder med, og Oskar og Freja kan ikke hviske sammen.

Kortene bliver hverken bedre eller dårligere af, at du skifter niveau. Under [Fair kortgivning](/fair-kortgivning/) kan du selv tjekke, at de lå fast fra begyndelsen.');
INSERT INTO "content_section" VALUES(4,40,1,'2026-12-26 04:40:15.151790','Strategi og gode råd','Strategi','strategi','Lær at tælle dine stik, vinde dem billigt, styre uden om poserne og få et nul helt hjem.','Et godt bud er det halve af arbejdet. Et es er næsten altid et stik, og en konge med et lille kort ved siden af er det tit. Hver spar ud over de tre første giver som regel også et stik.

[kort: spar es 10 8 5, hjerter konge 8 4, klør es 7 5 3, ruder 9 2; To esser, en konge med følge og den fjerde spar. Her er 4 et godt bud.]

> Er du i tvivl, så byd hellere lidt for lavt. Et stik for meget giver en pose, men et stik for lidt koster hele kontrakten.','## Når du byder

- **En konge skal have følge.** Sidder den alene, falder den let for esset.
- **Korte farver er gode, når du har spar.** Har du ét eller slet ingen kort i en farve, kan du snart trumfe den. Tæl bare ikke den samme spar med to gange.
- **Stol ikke på lange farver.** Har du seks hjerter, er der kun syv til de andre, og så bliver din dame nok trumfet.
- **Lyt til de andre.** Der er kun 13 stik. Har de tre andre allerede budt 11, er dine tvivlsomme stik ekstra tvivlsomme.

## Når I mangler stik

Vind så billigt, du kan. Er du sidst i stikket, skal dit kort kun lige slå de andres. Så har du de store til senere.

[stik: Oskar klør 7, Mille klør 3, Freja klør 10, du klør knægt; Du vinder med knægten og kan gemme dit es til et andet stik.]

Står Mille til at få stikket, så læg dig under hende. Der er ingen grund til at bruge to gode kort på det samme stik.

[stik: Oskar ruder 8, Mille ruder es, Freja ruder 5, du hjerter 4; Mille vinder allerede. Du har ingen ruder, men sparer din trumf og kaster en lille hjerter.]

## Når kontrakten er hjemme

Nu er hvert ekstra stik en pose. Slip af med dine høje kort, når en anden alligevel tager stikket, og gem de små til at slippe uden om med. Lad modstanderne samle poserne.

[stik: Oskar hjerter es, Mille hjerter 6, Freja hjerter 9, du hjerter konge; Oskar vinder uanset hvad, så du benytter lejligheden til at blive kongen kvit.]

Der er én vigtig undtagelse: Kan et par ekstra stik vælte modstandernes kontrakt, er de næsten altid poserne værd. Hold især øje med chancen, når de fire bud tilsammen er 12 eller mere.

## Når du selv vil byde nul

Se først på dine spar. Med spar es er nul umuligt, og med fire spar eller flere er det farligt. I de andre farver kan du godt tåle et højt kort, hvis du har små nok at lægge først.

[kort: spar 5 2, hjerter dame 6 4 3 2, klør 8 5 3, ruder 7 4 2; Damen har fire små hjerter at gemme sig bag. Her er nul et godt bud.]

Læg så det højeste kort, der stadig taber stikket. Kan du ikke bekende kulør, så kast det kort, du er mest bange for, men pas på ikke at trumfe.

## Når en anden har budt nul

Er det Mille, skal du **spille højt**. Spil dine store kort ud, så hun kan lægge sig under dem, og tag stikket fra hende, hvis hun er ved at få det.

[stik: du klør es, Oskar klør 4, Mille klør dame, Freja klør 6; Du vinder med esset, og i ly af det slipper Mille af med en farlig dame.]

Er det en modstander, skal du **spille lavt**. Spil små kort ud, og lad være med at overtage et stik, som den, der har budt nul, står til at få. Glem dog ikke jeres egen kontrakt undervejs.

[stik: du ruder 3, Oskar ruder 6, Mille ruder 5, Freja ruder 2; Oskar har budt nul, men sekseren er hans laveste ruder. Oskar vinder stikket, og det koster ham dyrt.]

## Hold øje undervejs

Du behøver ikke huske alle 52 kort. Begynd med at tælle spar, og læg mærke til, hvem der ikke kunne bekende en farve. Kig også på stillingen: Med 8 eller 9 poser kan det betale sig at byde et stik mere, og er modstanderne ved at vinde, er det tid til at vove noget.');
CREATE TABLE "content_version" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(30) NOT NULL, "entry_id" bigint NOT NULL, "title" varchar(160) NOT NULL, "values" text NOT NULL CHECK ((JSON_VALID("values") OR "values" IS NULL)), "saved_at" datetime NOT NULL, "saved_by_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "content_version" VALUES(1,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Et bud p\u00e5 0, hvor du lover ikke at tage et eneste stik. Det giver 100 point, hvis det lykkes, og koster 100, hvis det ikke g\u00f8r. Din makkers bud g\u00f8res op for sig, og dine stik t\u00e6ller ikke med i det."}','2026-12-26 04:40:15.152425',NULL);
INSERT INTO "content_version" VALUES(2,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Rettet af os."}','2026-12-26 04:40:36.404734',1);
INSERT INTO "content_version" VALUES(3,'Question',13,'En kladde?','{"position": 30, "published": false, "question": "En kladde?", "answer": "Rettet af os."}','2026-12-26 04:40:36.432799',1);
INSERT INTO "content_version" VALUES(4,'Section',5,'Historien om Spades','{"position": 50, "published": true, "title": "Historien om Spades", "label": "Historie", "slug": "historie", "description": "Fra Midtvesten i 1930''erne til kaserner og kollegier: S\u00e5dan blev Spades et af USA''s store kortspil.", "intro": "Spades betyder ganske enkelt spar. Spillet dukkede op i det amerikanske Midtvesten sidst i 1930''erne som en enklere sl\u00e6gtning til whist og bridge. Under Anden Verdenskrig tog soldaterne det med sig ud i verden, og bagefter slog det an blandt amerikanske studerende.", "body": "## Begyndelsen i Cincinnati\n\nIngen ved med sikkerhed, hvem der spillede den f\u00f8rste runde. Bridgeforfatteren George Coffin sporede spillet til Cincinnati i Ohio i \u00e5rene 1937 til 1939.\n\nSl\u00e6gtskabet er let at se. Makkerparrene, de 13 stik og pligten til at bekende kul\u00f8r kendes fra whist, og ligesom i bridge skal man p\u00e5 forh\u00e5nd sige, hvad man kan klare. Men i Spades er trumfen altid den samme, og hver spiller byder kun \u00e9n gang. Derfor kan det l\u00e6res p\u00e5 f\u00e5 minutter.\n\n## Fra kaserne til kollegium\n\nSpillet passede godt til soldaterlivet: Det kr\u00e6ver kun et spil kort, og en runde er hurtigt overst\u00e5et. Krigen bragte folk fra hele USA sammen, og da de kom hjem, fulgte Spades med, ikke mindst til universiteterne.\n\n## Hvorfor hedder det poser?\n\nHvis ekstra stik var gratis, kunne man byde alt for lavt og aldrig l\u00f8be en risiko. P\u00e5 engelsk kaldes det *sandbagging* at stille sig svagere an, end man er, og de ekstra stik hedder *bags*, alts\u00e5 poser. Straffen for 10 poser er til for at g\u00f8re det dyrt at byde for lavt med vilje.\n\n## Husregler\n\nSom de fleste kortspil har Spades f\u00e5et mange husregler med tiden. En af de kendteste er blindt nul, hvor man byder nul uden at have set sine kort. Den bruger vi ikke her. Du kan se pr\u00e6cis, hvordan vi spiller, i [reglerne](/regler/)."}','2026-12-26 04:40:15.151892',NULL);
INSERT INTO "content_version" VALUES(5,'RelatedGame',9,'Rommy','{"position": 5, "published": true, "name": "Rommy", "description": "Vores eget.", "address": "https://rommy.example/", "on_front": true}','2026-12-26 04:40:36.545298',1);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'3','Hvad er nul?',2,'[{"changed": {"fields": ["Svar", "seen"]}}]',2,1,'2026-12-26 04:40:36.408234');
INSERT INTO "django_admin_log" VALUES(2,'13','En kladde?',1,'[{"added": {}}]',2,1,'2026-12-26 04:40:36.435213');
INSERT INTO "django_admin_log" VALUES(3,'5','Historien om Spades',3,'',1,1,'2026-12-26 04:40:36.457202');
INSERT INTO "django_admin_log" VALUES(4,'9','Rommy',1,'[{"added": {}}]',3,1,'2026-12-26 04:40:36.547497');
INSERT INTO "django_admin_log" VALUES(5,'4','01.07.2026',1,'[{"added": {}}]',4,1,'2026-12-26 04:40:36.564238');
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
INSERT INTO "django_content_type" VALUES(19,'content','defaulttext');
INSERT INTO "django_content_type" VALUES(20,'operations','tally');
INSERT INTO "django_content_type" VALUES(21,'operations','overview');
INSERT INTO "django_content_type" VALUES(22,'privacy','transfercode');
INSERT INTO "django_content_type" VALUES(23,'stats','daycount');
INSERT INTO "django_content_type" VALUES(24,'review','analysis');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-26 04:40:14.810199');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-26 04:40:14.818666');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-26 04:40:14.823502');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-26 04:40:14.829263');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-26 04:40:14.833153');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-26 04:40:14.843349');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-26 04:40:14.849029');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-26 04:40:14.854643');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-26 04:40:14.858506');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-26 04:40:14.869779');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-26 04:40:14.871357');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-26 04:40:14.878482');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-26 04:40:14.887718');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-26 04:40:14.899998');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-26 04:40:14.908164');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-26 04:40:14.914054');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-26 04:40:14.922135');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-26 04:40:14.929896');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-26 04:40:14.970645');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-26 04:40:14.985422');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-26 04:40:14.998519');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-26 04:40:15.006093');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-26 04:40:15.013022');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-26 04:40:15.101440');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-26 04:40:15.104723');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-26 04:40:15.108207');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-26 04:40:15.110608');
INSERT INTO "django_migrations" VALUES(28,'content','0001_initial','2026-12-26 04:40:15.119412');
INSERT INTO "django_migrations" VALUES(29,'content','0002_editors_group','2026-12-26 04:40:15.137560');
INSERT INTO "django_migrations" VALUES(30,'content','0003_first_texts','2026-12-26 04:40:15.154010');
INSERT INTO "django_migrations" VALUES(31,'content','0004_default_texts','2026-12-26 04:40:15.167455');
INSERT INTO "django_migrations" VALUES(32,'game','0001_initial','2026-12-26 04:40:15.216258');
INSERT INTO "django_migrations" VALUES(33,'game','0002_match_seat','2026-12-26 04:40:15.229767');
INSERT INTO "django_migrations" VALUES(34,'operations','0001_initial','2026-12-26 04:40:15.233136');
INSERT INTO "django_migrations" VALUES(35,'privacy','0001_initial','2026-12-26 04:40:15.237686');
INSERT INTO "django_migrations" VALUES(36,'review','0001_initial','2026-12-26 04:40:15.244287');
INSERT INTO "django_migrations" VALUES(37,'sessions','0001_initial','2026-12-26 04:40:15.246738');
INSERT INTO "django_migrations" VALUES(38,'stats','0001_initial','2026-12-26 04:40:15.248288');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('8omlw9tult0sprmgr24g3xf8rebctm5z','.eJxVjEsOwjAMBe-SNYocmuCYJXvOUDl2QgoolfpZIe4OlbqA7ZuZ9zI9r0vt1zlP_aDmbJw5_G6J5ZHbBvTO7TZaGdsyDcluit3pbK-j5udld_8OKs_1W4NPDCJB0EVxnYNAmrscEgHhSSkrH4NHR8ixCxgVxVNkKAUSYWHz_gDW5Dey:1xhJa7:Ldo8mCCNxhjak0kQkxcuxpOxFBzqepnlJg03ZJCt5-g','2100-01-01 00:00:00');
CREATE TABLE "game_dailyseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "seed" varchar(64) NOT NULL, "locked" bool NOT NULL, "par" text NOT NULL CHECK ((JSON_VALID("par") OR "par" IS NULL)));
INSERT INTO "game_dailyseed" VALUES(1,'2026-06-01','6fb1cf4914be482af3d2f7bb3633eaf6f3eae339f62bdb27e7583c499026dbef',1,'[[43, -70], [115, -30], [187, 101], [257, 243], [299, 313]]');
INSERT INTO "game_dailyseed" VALUES(2,'2026-05-01','6474d87e508093f9b9908e6fb1b46249188c5dad2481a391d640759f85056d18',1,'[]');
INSERT INTO "game_dailyseed" VALUES(3,'2026-04-01','ac90ab813aabac27bebc6498fadcdc8bd050ae21f096f3718bdf37573641df26',1,'[]');
INSERT INTO "game_dailyseed" VALUES(4,'2026-07-01','blåbærgrød med fløde på toppen',0,'[]');
CREATE TABLE "game_match" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(8) NOT NULL, "level" varchar(6) NOT NULL, "target" smallint unsigned NOT NULL CHECK ("target" >= 0), "seed" varchar(64) NOT NULL, "day" date NULL, "late" bool NOT NULL, "helped" bool NOT NULL, "status" varchar(8) NOT NULL, "round_number" integer unsigned NOT NULL CHECK ("round_number" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "player_version" integer unsigned NOT NULL CHECK ("player_version" >= 0), "created_at" datetime NOT NULL, "begun_at" datetime NULL, "moved_at" datetime NOT NULL, "finished_at" datetime NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "rounds_played" integer unsigned NOT NULL CHECK ("rounds_played" >= 0), "contracts_bid" integer unsigned NOT NULL CHECK ("contracts_bid" >= 0), "contracts_made" integer unsigned NOT NULL CHECK ("contracts_made" >= 0), "bags_taken" integer unsigned NOT NULL CHECK ("bags_taken" >= 0), "nils_bid" integer unsigned NOT NULL CHECK ("nils_bid" >= 0), "nils_made" integer unsigned NOT NULL CHECK ("nils_made" >= 0), "tricks_bid" integer unsigned NOT NULL CHECK ("tricks_bid" >= 0), "tricks_taken" integer unsigned NOT NULL CHECK ("tricks_taken" >= 0), "rounds_under_bid" integer unsigned NOT NULL CHECK ("rounds_under_bid" >= 0), "rounds_over_bid" integer unsigned NOT NULL CHECK ("rounds_over_bid" >= 0), "waiting_since" datetime NULL, "standing_in" bool NOT NULL, "hard_moves" integer unsigned NOT NULL CHECK ("hard_moves" >= 0), "hard_wait_ms" bigint unsigned NOT NULL CHECK ("hard_wait_ms" >= 0), "stand_in_moves" integer unsigned NOT NULL CHECK ("stand_in_moves" >= 0), "player_id" char(32) NOT NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_of_id" bigint NULL REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, "seat" smallint unsigned DEFAULT 0 NOT NULL CHECK ("seat" >= 0), CONSTRAINT "only_daily_matches_have_a_day" CHECK ((("day" IS NOT NULL AND "kind" IN ('daily', 'replay')) OR ("day" IS NULL AND "kind" IN ('ordinary', 'practice')))), CONSTRAINT "ended_matches_have_an_end" CHECK ((("finished_at" IS NULL AND "status" = 'playing') OR (NOT ("status" = 'playing') AND "finished_at" IS NOT NULL))));
INSERT INTO "game_match" VALUES('fffa673fb9947212f25f2cce840b49b8','daily','medium',300,'6fb1cf4914be482af3d2f7bb3633eaf6f3eae339f62bdb27e7583c499026dbef','2026-06-01',0,0,'lost',4,60,60,'2026-12-26 04:40:15.555084','2026-12-26 04:40:15.555429','2026-12-26 04:40:27.843208','2026-12-26 04:40:16.128423',274,383,4,4,4,4,0,0,8,12,1,2,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('4239dab56efc47189192a0ead8b264b1','replay','medium',300,'6fb1cf4914be482af3d2f7bb3633eaf6f3eae339f62bdb27e7583c499026dbef','2026-06-01',1,0,'playing',1,2,2,'2026-12-26 04:40:27.849706','2026-12-26 04:40:27.877642','2026-12-26 04:40:27.878124',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('4bc7b68c11a443fe9260eec3b1bc3fb3','practice','medium',300,'6fb1cf4914be482af3d2f7bb3633eaf6f3eae339f62bdb27e7583c499026dbef',NULL,0,0,'playing',1,16,15,'2026-12-26 04:40:27.888286','2026-12-26 04:40:27.915933','2026-12-26 04:40:28.134796',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',1,0);
INSERT INTO "game_match" VALUES('b7a5da058468efb3909e1173fe0b4999','daily','medium',300,'6474d87e508093f9b9908e6fb1b46249188c5dad2481a391d640759f85056d18','2026-05-01',1,0,'lost',4,59,59,'2026-12-26 04:40:28.159304','2026-12-26 04:40:28.159979','2026-12-26 04:40:29.792588','2026-12-26 04:40:29.792532',-190,314,4,4,3,10,4,1,0,0,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('fbf54fdcbe6091185482c64657000000','ordinary','easy',500,'999068ed7de7a7bd4440bf03a4baab47d5845583c87edadbd4e6babf9dded855',NULL,0,0,'won',8,121,121,'2026-12-26 04:40:31.101862','2026-12-26 04:40:31.125859','2026-12-26 04:40:33.314873','2026-12-26 04:40:33.301214',547,313,8,8,8,7,1,1,21,22,2,1,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('4950cb9aa1c14e199d9f785cfb6fa21b','ordinary','easy',500,'d54ce5136c7c46dd7a6b2d9786a87073b690cda40af03fa5e55bbcbb96e8fa60',NULL,0,0,'given_up',2,17,17,'2026-12-26 04:40:33.320691','2026-12-26 04:40:33.352745','2026-12-26 04:40:33.564934','2026-12-26 04:40:33.564923',131,63,1,1,1,1,1,1,0,0,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('d83b3165c3b4496f96f19a76ae3c481b','ordinary','medium',500,'1f31e3ab0f3119ae877056e6894e80d38530e2dc34cde782f5f46a28ae4a6137',NULL,0,1,'playing',2,30,30,'2026-12-26 04:40:33.567522','2026-12-26 04:40:33.596446','2026-12-26 04:40:34.025720',NULL,52,60,1,1,1,2,0,0,3,3,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('64f579c38f74abc9fd5e02bd460b497b','daily','medium',300,'ac90ab813aabac27bebc6498fadcdc8bd050ae21f096f3718bdf37573641df26','2026-04-01',1,0,'playing',1,1,1,'2026-12-26 04:40:34.163982','2026-12-26 04:40:34.168859','2026-12-26 04:40:34.169392',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'d9b83045d7a14c25951f454495671ea6',NULL,0);
INSERT INTO "game_match" VALUES('2aedaceaf4637ad8fef49e3b5e000000','ordinary','hard',500,'4cfaafad306a841f1c5f01a3cb23edf007be5476c2ab994bec2f168e230d03fe',NULL,0,0,'playing',1,8,8,'2026-12-26 04:40:34.278965','2026-12-26 04:40:34.331271','2026-12-26 04:40:34.352494',NULL,0,0,0,0,0,0,0,0,0,0,0,0,'2026-12-26 04:40:34.352475',1,5,40,3,'329f5aa52db540749e9f06ce2b9d98bd',NULL,0);
INSERT INTO "game_match" VALUES('2cdf9552c48884d3889b4c452b000000','ordinary','hard',500,'2caaa23d0eb8fa4ddba5fc92cb7af10307822db4aea69d9664629f6e910a0c89',NULL,0,1,'playing',1,3,1,'2026-12-26 04:40:34.380217',NULL,'2026-12-26 04:40:34.449034',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,2,62,0,'956c6f1dd2c647d8ae242f1722cfbac9',NULL,0);
CREATE TABLE "game_player" ("id" char(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "merged_into_id" char(32) NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_player" VALUES('d9b83045d7a14c25951f454495671ea6','2026-12-26 04:40:15.557409',NULL);
INSERT INTO "game_player" VALUES('a160bfad04854e6cb6913e2a51c2bfa1','2026-12-26 04:40:34.169920','d9b83045d7a14c25951f454495671ea6');
INSERT INTO "game_player" VALUES('329f5aa52db540749e9f06ce2b9d98bd','2026-12-26 04:40:34.280180',NULL);
INSERT INTO "game_player" VALUES('956c6f1dd2c647d8ae242f1722cfbac9','2026-12-26 04:40:34.385390',NULL);
CREATE TABLE "game_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "dealer" smallint unsigned NOT NULL CHECK ("dealer" >= 0), "deal" varchar(155) NOT NULL, "moves" varchar(170) NOT NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "bags_us" smallint unsigned NOT NULL CHECK ("bags_us" >= 0), "bags_them" smallint unsigned NOT NULL CHECK ("bags_them" >= 0), "closed" bool NOT NULL, "undone" text NOT NULL, "stand_ins" varchar(170) NOT NULL, "tip_asked_at" datetime NULL, "tip_move" varchar(2) NOT NULL, "tip_reason" text NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_round_a_number" UNIQUE ("match_id", "number"));
INSERT INTO "game_round" VALUES(1,1,3,'C2 C7 CJ D4 D8 DT DJ H6 H9 HK S5 S7 S8 C3 CA D2 D5 D6 DA H4 H5 HT S3 S6 SK SA C6 C9 CT CK D3 H7 H8 HJ HQ HA S2 S9 ST C4 C5 C8 CQ D7 D9 DQ DK H2 H3 S4 SJ SQ','3 5 3 2 D4 DA D3 D7 D2 S2 D9 D8 HA H2 H6 H4 H7 H3 HK H5 DT D5 S9 DQ C6 C8 CJ CA HT HJ S4 H9 C4 C7 C3 C9 CK C5 C2 S3 SK ST SJ S5 SA CT SQ S7 D6 H8 DK DJ CQ S8 S6 HQ',0,0,0,0,0,'','',NULL,'','','fffa673fb9947212f25f2cce840b49b8');
INSERT INTO "game_round" VALUES(2,2,0,'C3 CT D9 DT DK H2 H4 H5 H7 HK S4 S6 S8 C4 C6 C9 CA D2 D3 D5 H8 HT S3 S7 S9 ST C2 C5 C7 CQ CK DJ DA H9 HQ HA S2 SJ SA C8 CJ D4 D6 D7 D8 DQ H3 H6 HJ S5 SQ SK','2 5 2 2 CA C2 C8 C3 C6 CQ CJ CT DA D4 D9 D2 DJ D6 DK D3 DT D5 S2 D7 HA H3 H7 HT H9 H6 HK H8 H2 S7 HQ HJ C4 CK S5 S6 S4 S9 SA SQ C5 D8 S8 C9 H4 S3 SJ SK DQ H5 ST C7',60,70,0,0,0,'','',NULL,'','','fffa673fb9947212f25f2cce840b49b8');
INSERT INTO "game_round" VALUES(3,3,1,'C4 C5 D2 D3 DJ H2 H4 H6 HK S3 S4 S8 SA C2 C6 C8 C9 CT CA D5 D7 D9 DQ H7 S6 SJ C7 CK D6 D8 DT DK DA H8 HJ HQ S5 SQ SK C3 CJ CQ D4 H3 H5 H9 HT HA S2 S7 S9 ST','5 3 2 0 C7 CJ C4 C6 HA H6 H7 H8 H5 H4 DQ HJ CK C3 C5 C2 D6 D4 D2 D5 D8 S2 DJ D7 H3 H2 D9 HQ S5 S9 S8 S6 H9 HK CA DT S3 SJ SQ S7 SK ST S4 C8 DK HT D3 C9 DA CQ SA CT',132,110,2,0,0,'','',NULL,'','','fffa673fb9947212f25f2cce840b49b8');
INSERT INTO "game_round" VALUES(4,4,2,'C4 C8 C9 CT CJ D3 D9 DK H3 H5 H7 S7 SJ C5 CQ D2 D4 D8 DT DA H4 H6 H9 HJ HK S4 C2 C7 CK D5 DJ H8 HT HA S2 S5 ST SQ SA C3 C6 CA D6 D7 DQ H2 HQ S3 S6 S8 S9 SK','4 1 0 6 CA C4 CQ C7 DQ D3 DT DJ D6 D9 D8 D5 H3 H4 HT HQ D7 DK D2 HA H5 H6 H8 H2 C2 C6 C8 C5 H7 H9 CK S3 SK S7 S4 SA ST S6 SJ D4 C9 DA SQ C3 S2 S8 CT HJ S9 CJ HK S5',204,241,4,1,0,'','',NULL,'','','fffa673fb9947212f25f2cce840b49b8');
INSERT INTO "game_round" VALUES(5,1,3,'C2 C7 CJ D4 D8 DT DJ H6 H9 HK S5 S7 S8 C3 CA D2 D5 D6 DA H4 H5 HT S3 S6 SK SA C6 C9 CT CK D3 H7 H8 HJ HQ HA S2 S9 ST C4 C5 C8 CQ D7 D9 DQ DK H2 H3 S4 SJ SQ','1 5 3 2',0,0,0,0,0,'','',NULL,'','','4239dab56efc47189192a0ead8b264b1');
INSERT INTO "game_round" VALUES(6,1,3,'C2 C7 CJ D4 D8 DT DJ H6 H9 HK S5 S7 S8 C3 CA D2 D5 D6 DA H4 H5 HT S3 S6 SK SA C6 C9 CT CK D3 H7 H8 HJ HQ HA S2 S9 ST C4 C5 C8 CQ D7 D9 DQ DK H2 H3 S4 SJ SQ','1 5 3 2 D4 DA D3 D7 D2 S2 D9 D8 HA H2 H9 HT H7 H3 HK H4 DT D5 S9 DQ H8 C4 H6 H5 C6 C8 CJ CA C3 CK C5 C2 HJ SJ C7 D6 S4 S5 SK ST SA C9 SQ S7 S3 HQ CQ S8 DJ S6 CT DK',0,0,0,0,1,'','',NULL,'','','4bc7b68c11a443fe9260eec3b1bc3fb3');
INSERT INTO "game_round" VALUES(7,1,2,'C6 D4 D5 D7 D9 HJ HQ HA S4 S7 S8 S9 ST C5 C9 CA D2 D3 D6 DJ DK H4 H8 HT S5 S6 C3 C4 CT CQ CK D8 DQ H2 H3 H6 S2 SJ SA C2 C7 C8 CJ DT DA H5 H7 H9 HK S3 SQ SK','4 0 2 4 C2 C6 C5 CT CQ C7 HA CA D6 DQ DA D9 DT D4 DJ D8 H4 H6 H7 HJ HQ H8 H2 HK H5 D5 HT H3 C9 CK C8 D7 C3 CJ S4 S5 S6 SJ SQ S7 H9 S8 D2 SA S2 S3 S9 D3 ST DK C4 SK',0,0,0,0,0,'','',NULL,'','','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "game_round" VALUES(8,2,3,'C4 C5 C6 C8 CJ D3 D6 D9 DT H3 S7 S8 ST C3 C7 D5 D7 DK H2 H7 H8 HT HK S3 S4 S5 CQ CA D4 DJ H4 H9 HQ HA S2 S6 SQ SK SA C2 C9 CT CK D2 D8 DQ DA H5 H6 HJ S9 SJ','0 0 7 3 H3 H2 HQ H5 HA H6 D9 HK CA C2 CJ C7 CQ CK C4 C3 C9 C5 DK S2 SQ S9 S7 S3 SK SJ S8 S4 SA D2 ST S5 S6 CT DT D7 H9 HJ D6 H7 DQ D3 D5 D4 DA C6 H8 DJ D8 C8 HT H4',-138,62,2,2,0,'','',NULL,'','','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "game_round" VALUES(9,3,0,'C3 C4 C6 C8 CT DJ DK H4 HQ S4 ST SQ SK CJ CK D2 D3 D4 D6 D7 H5 H7 HJ HK HA S5 C2 CQ D8 H2 H6 H8 HT S2 S3 S7 S8 S9 SJ C5 C7 C9 CA D5 D9 DT DQ DA H3 H9 S6 SA','2 4 3 0 D6 D8 D9 DK DJ D7 S7 D5 H6 H9 HQ HK HJ H2 H3 H4 CJ C2 C7 C6 CK CQ CA C8 C5 C3 S5 S8 H8 DT S4 H5 ST D2 SJ SA S6 SQ HA S2 C4 D3 S3 C9 HT DQ CT H7 S9 DA SK D4',33,194,3,4,0,'','',NULL,'','','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "game_round" VALUES(10,4,1,'C5 CT CJ D4 D8 D9 DJ H4 H8 HT SJ SQ SK C4 C8 CK D5 D7 DQ HJ HA S2 S3 S5 S6 S9 C2 CQ CA D3 D6 H3 H5 H6 H9 S4 S7 ST SA C3 C6 C7 C9 D2 DT DK DA H2 H7 HQ HK S8','3 2 0 5 CA C9 CT C8 CQ C3 CJ CK C4 C2 C6 C5 H7 H4 HA H3 HJ H5 H2 HT D5 D6 DT D8 D2 D4 DQ D3 D7 S4 DK D9 SA S8 SJ S9 S7 C7 SQ S2 DJ S3 ST DA H9 HQ H8 S5 S6 H6 HK SK',-23,244,7,4,0,'','',NULL,'','','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "game_round" VALUES(11,1,1,'C8 CT CJ CK D6 D9 DJ DQ H8 HJ S4 SJ SK C3 C7 CQ D2 D5 D8 DT DA H6 H9 S2 S6 S7 C5 C6 CA D4 D7 DK H2 H7 HK HA S3 S8 S9 C2 C4 C9 D3 H3 H4 H5 HT HQ S5 ST SQ SA','4 2 3 1 HK H3 H8 H6 CA C2 C8 C3 HA H4 HJ H9 H2 HQ S4 S6 DA D4 D3 D9 D2 DK S5 D6 C4 CK CQ C5 SJ S7 S3 ST CT C7 C6 C9 DJ D5 D7 HT SK S2 S9 SQ CJ DT H7 H5 DQ D8 S8 SA',0,0,0,0,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(12,2,2,'C9 CJ CQ D3 D7 D8 DT DJ H4 H7 S4 S6 S7 C2 C3 CT CK DQ H2 H5 H8 HJ HK HA S9 SQ C4 C8 CA D2 D4 D5 D6 D9 H9 S2 S3 S5 SK C5 C6 C7 DK DA H3 H6 HT HQ S8 ST SJ SA','4 1 3 3 HT H7 H5 H9 DK D3 DQ D2 DA D7 C2 D4 H3 H4 HA S2 CA C5 C9 C3 C4 C7 CJ CK HK S3 H6 CQ D5 S8 D8 H2 HQ S6 H8 D9 S7 S9 S5 ST SA S4 SQ SK SJ DT HJ C8 C6 DJ CT D6',72,31,2,1,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(13,3,3,'C3 C4 C9 CK D5 D6 DQ H5 HT HJ HK S4 S5 C6 CT DT H3 H4 H6 H7 H8 HQ HA SQ SK SA C2 CJ CA D2 D7 D8 D9 DJ DK H2 S2 S3 S9 C5 C7 C8 CQ D3 D4 DA H9 S6 S7 S8 ST SJ','2 3 2 3 H5 HA H2 H9 H3 S2 S6 HT DA D5 DT D2 D3 D6 SQ D7 SK S3 S7 S4 SA S9 S8 S5 H4 D9 CQ HJ HK HQ C2 C8 C3 C6 CA C7 DK D4 DQ CT D8 C5 CK H8 CJ ST C4 H7 SJ C9 H6 DJ',112,103,2,3,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(14,4,0,'C2 C7 C8 D6 D9 DJ DK H3 HT HK SQ SK SA C3 CK D5 D7 D8 DA H4 H7 S2 S4 S7 S8 S9 C4 C5 C9 CT CQ CA DT H2 H8 HQ S5 ST SJ C6 CJ D2 D3 D4 DQ H5 H6 H9 HJ HA S3 S6','4 1 1 5 DA DT D2 D6 D7 S5 D3 D9 CA C6 C7 C3 H2 HA HT H4 D4 DK D8 C4 DJ D5 C5 DQ H5 HK H7 H8 SQ S2 ST S3 SK S4 SJ S6 SA S7 CQ H6 C2 CK CT CJ S8 HQ H9 C8 S9 C9 HJ H3',153,165,3,5,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(15,5,1,'C2 CJ D3 D9 DT DJ H5 S2 S3 S6 S9 SQ SK C3 C6 C7 CT CA D6 DK DA H6 H9 HT HQ S5 CQ D2 D4 D7 H3 H8 HJ HK HA S4 S7 ST SA C4 C5 C8 C9 CK D5 D8 DQ H2 H4 H7 S8 SJ','4 1 4 3 HK H2 H5 H6 HA H4 C2 H9 D2 DQ D3 D6 C4 CJ CA CQ HQ H3 H7 S2 S3 S5 SA S8 HJ C5 D9 HT H8 SJ SQ C3 DT DA D4 D5 DK D7 D8 DJ C6 S4 CK S9 S6 CT S7 C9 ST C8 SK C7',214,216,4,6,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(16,6,2,'C2 C7 C9 CT CK D6 D7 H4 H6 HA S8 SJ SK C4 C5 CQ D8 DT DQ DA H5 H8 S2 S4 S5 S6 C6 D2 D3 D5 D9 DJ H2 H3 HJ HK S3 S7 SA C3 C8 CJ CA D4 DK H7 H9 HT HQ S9 ST SQ','2 3 2 2 H9 HA H5 H2 C2 CQ C6 C3 DA D2 D4 D6 C4 S3 C8 C7 HK H7 H4 H8 SA S9 S8 S2 D3 DK D7 D8 HQ H6 S5 H3 C5 S7 CA C9 D5 CJ CT DT DQ DJ HT CK S4 HJ ST SK SJ S6 D9 SQ',295,256,5,6,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(17,7,3,'CT D2 D4 D6 D7 DK H3 H4 H6 HA S2 S3 SQ CJ CQ CK D9 DT H2 H8 H9 S5 S6 S8 SJ SK C2 C3 C6 C9 CA D3 D8 DJ H7 HJ HK S9 ST C4 C5 C7 C8 D5 DQ DA H5 HT HQ S4 S7 SA','3 4 2 2 CT CK CA C8 C2 C7 S2 CQ D4 DT DJ DQ DA D2 D9 D8 SA S3 S5 S9 C4 SQ CJ C3 D6 S6 D3 D5 SJ ST S4 H6 S8 C6 S7 D7 H2 HK HQ H3 C9 C5 DK H9 H7 H5 H4 H8 SK HJ HT HA',346,299,6,9,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(18,8,0,'C5 C7 CJ CQ D2 D3 DQ H2 H3 H4 H7 S2 ST C4 D5 D6 D9 H5 H8 HT HA S4 S5 S6 S7 S9 C2 C3 CA D7 DT DK DA H9 HJ HK S8 SJ SK C6 C8 C9 CT CK D4 D8 DJ H6 HQ S3 SQ SA','3 5 2 0 HA H9 H6 H7 C4 CA C6 CJ DA D4 DQ D5 DK D8 D2 D6 HK HQ H2 H8 HJ S3 H3 H5 DJ D3 D9 DT CK CQ HT C2 C8 C5 S6 C3 S4 SK SQ ST SJ SA S2 S9 C9 C7 S5 D7 S7 S8 CT H4',396,261,6,1,0,'','',NULL,'','','fbf54fdcbe6091185482c64657000000');
INSERT INTO "game_round" VALUES(19,1,1,'C2 C4 C5 C6 C7 CA D8 DJ H2 H6 H9 HJ S7 C3 C8 C9 CT CK DK H5 H8 S2 S5 S8 SK SA D2 D4 D7 DT DA H3 H4 H7 HK HA S3 S9 ST CJ CQ D3 D5 D6 D9 DQ HT HQ S4 S6 SJ SQ','3 1 0 5 DA D3 DJ DK HA HT H9 H5 HK HQ HJ H8 DT DQ D8 C3 D9 H6 C8 D7 D5 H2 C9 D4 D6 CA CT D2 CJ C2 CK H7 SK ST S4 S7 S2 S9 S6 C4 H4 CQ C5 S5 S8 S3 SJ C6 SQ C7 SA H3',0,0,0,0,0,'','',NULL,'','','4950cb9aa1c14e199d9f785cfb6fa21b');
INSERT INTO "game_round" VALUES(20,2,2,'C3 C7 C9 D4 DT DJ H2 H3 H6 HJ HK SK SA CJ CA D7 D9 DK DA H4 H8 H9 S2 S6 S7 S8 C4 C6 C8 CT CK D6 H5 H7 HT HA S4 S9 ST C2 C5 CQ D2 D3 D5 D8 DQ HQ S3 S5 SJ SQ','1',131,63,1,3,0,'','',NULL,'','','4950cb9aa1c14e199d9f785cfb6fa21b');
INSERT INTO "game_round" VALUES(21,1,1,'C5 C6 C8 DT DK DA H4 H8 HT HJ HQ HA SJ C9 CJ CQ CA D2 D8 DJ DQ H6 HK S6 S8 SQ C3 C7 CT D5 D6 D9 H7 H9 S3 S4 S7 S9 ST C2 C4 CK D3 D4 D7 H2 H3 H5 S2 S5 SK SA','2 3 3 3 C7 C4 C8 C9 CA CT C2 C5 H6 H7 H2 H4 H9 H3 HA HK H8 S6 S7 H5 C3 CK C6 CJ SK SJ S8 S3 SA HT SQ S4 D3 DK D8 D5 DA D2 D6 D4 DT DJ D9 D7 CQ S9 S2 HJ ST S5 HQ DQ',0,0,0,0,0,'','',NULL,'','','d83b3165c3b4496f96f19a76ae3c481b');
INSERT INTO "game_round" VALUES(22,2,2,'C4 C5 CK D2 DK H5 H6 H8 H9 S2 S4 S7 ST C3 D6 DQ H4 HT HJ HQ S3 S5 S6 SQ SK SA C2 C7 C9 CJ D8 D9 DT DJ DA H2 HK HA S8 C6 C8 CT CQ CA D3 D4 D5 D7 H3 H7 S9 SJ','2 2 6 2 CA C4 C3 C7 H3 H5 HT HK HA H7 H6 H4 H2 S9 H8 HJ C6 CK S3 C2 HQ C9 D7 H9 SQ S8 SJ S2 SK CJ D3 S4 SA D8 D4 S7 S5 D9 D5 ST D2 DQ DA C8 DT CT',52,60,2,0,0,'2 2 6 2 CA C4 C3 C7 H3 H5 HT HK HA H7 H6 H4 H2 S9 H8 HJ C6 CK S3 C2 HQ C9 D7 H9 SQ S8 SJ S2 SK CJ D3 S4 SA D8 D4 S7 S5 D9 D5 ST D2 DQ DA C8 DT CT DK D6','','2026-12-26 04:40:34.035282','DK','Det er det eneste kort, der må spilles.','d83b3165c3b4496f96f19a76ae3c481b');
INSERT INTO "game_round" VALUES(23,1,0,'CT CK D6 DJ H2 H3 H5 H7 HT S7 S8 SJ SK C2 C5 C6 CJ CA D4 D7 D9 DQ DA S4 S5 ST C8 C9 CQ D2 D3 D8 H6 H9 HJ HK S6 S9 SQ C3 C4 C7 D5 DT DK H4 H8 HQ HA S2 S3 SA','0 3 3 3 C5 C8 C3',0,0,0,0,0,'','',NULL,'','','64f579c38f74abc9fd5e02bd460b497b');
INSERT INTO "game_round" VALUES(24,1,1,'C5 C8 CK D4 D8 D9 DT H2 H9 S4 S8 S9 SJ C7 CQ CA D3 D5 D6 H3 H5 HJ HQ HK S5 SA C2 C3 C4 C6 CJ D7 H7 HT S3 S6 S7 SQ SK C9 CT D2 DJ DQ DK DA H4 H6 H8 HA S2 ST','4 3 2 3 C6 C9 CK',0,0,0,0,0,'','3 4 5',NULL,'','','2aedaceaf4637ad8fef49e3b5e000000');
INSERT INTO "game_round" VALUES(25,1,1,'C5 C6 CT CQ CK CA D8 H5 H8 HA S2 S3 SK C2 C3 C7 D3 D6 DJ DA H3 H6 H7 H9 SQ SA C8 C9 D4 D5 D9 DQ DK HT HJ HK S5 S8 S9 C4 CJ D2 D7 DT H2 H4 HQ S4 S6 S7 ST SJ','3 3',0,0,0,0,0,'','','2026-12-26 04:40:34.473811','','','2cdf9552c48884d3889b4c452b000000');
CREATE TABLE "operations_tally" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
INSERT INTO "operations_tally" VALUES('281727fbbd93554aa17b8dc77144af19cf0e8394199210f49dd91d84e1c54e02',2,'2026-12-26 04:55:34.179085');
INSERT INTO "operations_tally" VALUES('202497bd00cc1eb373f14b3899bccf86f1fdd16208103a67e9e0472a144f7341',0,'2026-12-26 04:55:34.211281');
INSERT INTO "operations_tally" VALUES('9f73ca160a0eb9675b685f71ef68df609fe672d4b745774f5546e45f1146a29c',1,'2026-12-26 05:40:36.631981');
CREATE TABLE "privacy_transfercode" ("player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "used" bool NOT NULL);
INSERT INTO "privacy_transfercode" VALUES('d9b83045d7a14c25951f454495671ea6','134b161e154015e8323905ced877be06f1809dda8c9eb21bfb897d3c541d1ea2','2100-01-01 00:00:00',0);
CREATE TABLE "review_analysis" ("round_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, "requested_at" datetime NOT NULL, "due_at" datetime NOT NULL, "running" bool NOT NULL, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0), "finished_at" datetime NULL, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "cost" integer unsigned NOT NULL CHECK ("cost" >= 0), "themes" varchar(255) NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "review_analysis" VALUES(1,'2026-12-26 04:40:16.227408','2026-12-26 04:41:27.830478',0,100,'2026-12-26 04:40:27.836672','[{"place": 0, "move": "3", "grade": "mistake", "other": "1", "points": 37, "theme": "high_bid", "reason": "H\u00e5nden tager i snit 1,7 stik. Jeres kontrakt holder i 90\u00a0% af fordelingerne med et bud p\u00e5 1, men kun i 33\u00a0% med et bud p\u00e5 3.", "options": [{"move": "1", "gain": 37}, {"move": "2", "gain": 30}, {"move": "3", "gain": 0}, {"move": "0", "gain": -2}, {"move": "4", "gain": -24}, {"move": "5", "gain": -45}]}, {"place": 4, "move": "D4", "grade": "fine", "other": "C2", "points": 0, "theme": null, "reason": "", "options": [{"move": "C2", "gain": 1}, {"move": "D8", "gain": 0}, {"move": "C7", "gain": 0}, {"move": "D4", "gain": 0}, {"move": "CJ", "gain": -1}, {"move": "DT", "gain": -1}]}, {"place": 11, "move": "D8", "grade": "best", "other": "D8", "points": 0, "theme": null, "reason": "", "options": [{"move": "D8", "gain": 0}, {"move": "DT", "gain": 0}, {"move": "DJ", "gain": 0}]}, {"place": 14, "move": "H6", "grade": "best", "other": "H6", "points": 0, "theme": null, "reason": "", "options": [{"move": "H6", "gain": 0}, {"move": "H9", "gain": -2}, {"move": "HK", "gain": -15}]}, {"place": 18, "move": "HK", "grade": "best", "other": "HK", "points": 0, "theme": null, "reason": "", "options": [{"move": "HK", "gain": 0}, {"move": "H9", "gain": -16}]}, {"place": 20, "move": "DT", "grade": "best", "other": "DT", "points": 0, "theme": null, "reason": "", "options": [{"move": "DT", "gain": 0}, {"move": "DJ", "gain": 0}, {"move": "S5", "gain": -11}, {"move": "S7", "gain": -11}, {"move": "S8", "gain": -11}, {"move": "H9", "gain": -13}]}, {"place": 26, "move": "CJ", "grade": "best", "other": "CJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "CJ", "gain": 0}, {"move": "C2", "gain": -16}, {"move": "C7", "gain": -16}]}, {"place": 33, "move": "C7", "grade": "best", "other": "C7", "points": 0, "theme": null, "reason": "", "options": [{"move": "C7", "gain": 0}, {"move": "C2", "gain": -1}]}, {"place": 43, "move": "S5", "grade": "best", "other": "S5", "points": 0, "theme": null, "reason": "", "options": [{"move": "S5", "gain": 0}, {"move": "S7", "gain": -1}, {"move": "S8", "gain": -1}]}, {"place": 47, "move": "S7", "grade": "best", "other": "S7", "points": 0, "theme": null, "reason": "", "options": [{"move": "S7", "gain": 0}, {"move": "S8", "gain": 0}]}]',37,'high_bid','fffa673fb9947212f25f2cce840b49b8');
INSERT INTO "review_analysis" VALUES(7,'2026-12-26 04:40:29.808662','2026-12-26 04:41:30.735039',0,100,'2026-12-26 04:40:30.740725','[{"place": 1, "move": "0", "grade": "mistake", "other": "4", "points": 152, "theme": "bold_nil", "reason": "Et nul holder i 1\u00a0% af fordelingerne med den h\u00e5nd, og det koster 100 point at tabe det. Med et bud p\u00e5 4 holder jeres kontrakt i 90\u00a0% af fordelingerne.", "options": [{"move": "3", "gain": 153}, {"move": "4", "gain": 152}, {"move": "2", "gain": 140}, {"move": "1", "gain": 135}, {"move": "5", "gain": 130}, {"move": "0", "gain": 0}]}, {"place": 10, "move": "HA", "grade": "mistake", "other": "HJ", "points": 9, "theme": "their_contract", "reason": "Intet af de to kort tager stikket, og hjerter es var mere v\u00e6rd at beholde. I v\u00e6lter modstandernes kontrakt i 49\u00a0% af fordelingerne med hjerter kn\u00e6gt, men kun i 41\u00a0% med hjerter es.", "options": [{"move": "HJ", "gain": 9}, {"move": "HQ", "gain": 9}, {"move": "D4", "gain": 6}, {"move": "D5", "gain": 6}, {"move": "D7", "gain": 5}, {"move": "HA", "gain": 0}]}, {"place": 15, "move": "D9", "grade": "fine", "other": "D4", "points": 0, "theme": null, "reason": "", "options": [{"move": "D4", "gain": 0}, {"move": "D5", "gain": 0}, {"move": "D7", "gain": 0}, {"move": "D9", "gain": 0}]}, {"place": 17, "move": "D4", "grade": "best", "other": "D4", "points": 0, "theme": null, "reason": "", "options": [{"move": "D4", "gain": 0}, {"move": "D5", "gain": 0}, {"move": "D7", "gain": 0}]}, {"place": 23, "move": "HJ", "grade": "best", "other": "HJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "HJ", "gain": 0}, {"move": "HQ", "gain": 0}]}, {"place": 24, "move": "HQ", "grade": "mistake", "other": "D5", "points": 8, "theme": "their_contract", "reason": "Du spillede hjerter ud, hvor ruder var bedre. I v\u00e6lter modstandernes kontrakt i 21\u00a0% af fordelingerne med ruder 5, men i 15\u00a0% med hjerter dame.", "options": [{"move": "D5", "gain": 8}, {"move": "D7", "gain": 8}, {"move": "HQ", "gain": 0}]}, {"place": 29, "move": "D5", "grade": "fine", "other": "S4", "points": 0, "theme": null, "reason": "", "options": [{"move": "D5", "gain": 0}, {"move": "D7", "gain": 0}, {"move": "S4", "gain": -3}, {"move": "S7", "gain": -5}, {"move": "S8", "gain": -5}, {"move": "S9", "gain": -5}]}, {"place": 35, "move": "D7", "grade": "best", "other": "D7", "points": 0, "theme": null, "reason": "", "options": [{"move": "D7", "gain": 0}, {"move": "S7", "gain": -8}, {"move": "S8", "gain": -8}, {"move": "S9", "gain": -8}, {"move": "ST", "gain": -8}, {"move": "S4", "gain": -10}]}, {"place": 38, "move": "S4", "grade": "mistake", "other": "S7", "points": 9, "theme": "contract", "reason": "Du trumfede, men ikke h\u00f8jt nok. Jeres kontrakt holder i 29\u00a0% af fordelingerne med spar 7, men kun i 21\u00a0% med spar 4.", "options": [{"move": "S7", "gain": 9}, {"move": "S8", "gain": 9}, {"move": "S9", "gain": 9}, {"move": "ST", "gain": 9}, {"move": "S4", "gain": 0}]}, {"place": 43, "move": "S7", "grade": "best", "other": "S7", "points": 0, "theme": null, "reason": "", "options": [{"move": "S7", "gain": 0}, {"move": "S8", "gain": 0}, {"move": "S9", "gain": 0}, {"move": "ST", "gain": 0}]}, {"place": 45, "move": "S8", "grade": "best", "other": "S8", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 0}, {"move": "S9", "gain": 0}, {"move": "ST", "gain": 0}]}, {"place": 50, "move": "S9", "grade": "best", "other": "S9", "points": 0, "theme": null, "reason": "", "options": [{"move": "S9", "gain": 0}, {"move": "ST", "gain": 0}]}]',178,'bold_nil their_contract contract their_contract','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "review_analysis" VALUES(8,'2026-12-26 04:40:29.830701','2026-12-26 04:41:31.020914',0,100,'2026-12-26 04:40:31.021830','[{"place": 0, "move": "0", "grade": "best", "other": "0", "points": 0, "theme": null, "reason": "", "options": [{"move": "1", "gain": 31}, {"move": "2", "gain": 20}, {"move": "0", "gain": 0}, {"move": "3", "gain": -2}, {"move": "4", "gain": -32}, {"move": "5", "gain": -58}]}, {"place": 4, "move": "H3", "grade": "best", "other": "H3", "points": 0, "theme": null, "reason": "", "options": [{"move": "H3", "gain": 0}, {"move": "C8", "gain": -2}, {"move": "D3", "gain": -3}, {"move": "C4", "gain": -3}, {"move": "C5", "gain": -3}, {"move": "C6", "gain": -3}]}, {"place": 10, "move": "D9", "grade": "fine", "other": "D6", "points": 0, "theme": null, "reason": "", "options": [{"move": "D6", "gain": 1}, {"move": "D9", "gain": 0}, {"move": "DT", "gain": 0}, {"move": "CJ", "gain": -1}, {"move": "D3", "gain": -2}, {"move": "C8", "gain": -5}]}, {"place": 14, "move": "CJ", "grade": "best", "other": "CJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "C8", "gain": 0}, {"move": "CJ", "gain": 0}, {"move": "C4", "gain": -1}, {"move": "C5", "gain": -1}, {"move": "C6", "gain": -1}]}, {"place": 18, "move": "C4", "grade": "best", "other": "C4", "points": 0, "theme": null, "reason": "", "options": [{"move": "C4", "gain": 0}, {"move": "C5", "gain": 0}, {"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}]}, {"place": 21, "move": "C5", "grade": "best", "other": "C5", "points": 0, "theme": null, "reason": "", "options": [{"move": "C5", "gain": 0}, {"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}]}, {"place": 26, "move": "S7", "grade": "best", "other": "S7", "points": 0, "theme": null, "reason": "", "options": [{"move": "S7", "gain": 0}, {"move": "S8", "gain": 0}, {"move": "ST", "gain": 0}]}, {"place": 30, "move": "S8", "grade": "best", "other": "S8", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 0}, {"move": "ST", "gain": 0}]}, {"place": 38, "move": "DT", "grade": "best", "other": "DT", "points": 0, "theme": null, "reason": "", "options": [{"move": "DT", "gain": 0}, {"move": "C6", "gain": -1}, {"move": "C8", "gain": -1}, {"move": "D6", "gain": -1}, {"move": "D3", "gain": -6}]}, {"place": 42, "move": "D6", "grade": "best", "other": "D6", "points": 0, "theme": null, "reason": "", "options": [{"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}, {"move": "D6", "gain": 0}, {"move": "D3", "gain": -3}]}, {"place": 49, "move": "C6", "grade": "best", "other": "C6", "points": 0, "theme": null, "reason": "", "options": [{"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}]}]',0,'','b7a5da058468efb3909e1173fe0b4999');
INSERT INTO "review_analysis" VALUES(2,'2026-12-26 04:40:34.116227','2026-12-26 04:40:49.121310',0,0,NULL,'[]',0,'','fffa673fb9947212f25f2cce840b49b8');
CREATE TABLE "stats_daycount" ("day" date NOT NULL PRIMARY KEY, "margins" text NOT NULL CHECK ((JSON_VALID("margins") OR "margins" IS NULL)), "counted_at" datetime NOT NULL, "due_at" datetime NOT NULL);
INSERT INTO "stats_daycount" VALUES('2026-06-01','[[[100, 3000], [-100, 2000]], [[50, 10]]]','2100-01-01 00:00:00','2100-01-01 00:00:00');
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',38);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',5);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',24);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',81);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',2);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',1);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',16);
INSERT INTO "sqlite_sequence" VALUES('content_section',5);
INSERT INTO "sqlite_sequence" VALUES('content_question',13);
INSERT INTO "sqlite_sequence" VALUES('content_relatedgame',9);
INSERT INTO "sqlite_sequence" VALUES('content_defaulttext',25);
INSERT INTO "sqlite_sequence" VALUES('game_round',25);
INSERT INTO "sqlite_sequence" VALUES('game_dailyseed',4);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('content_version',5);
COMMIT;
