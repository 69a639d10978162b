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
INSERT INTO "auth_permission" VALUES(74,22,'add_daycount','Can add day count');
INSERT INTO "auth_permission" VALUES(75,22,'change_daycount','Can change day count');
INSERT INTO "auth_permission" VALUES(76,22,'delete_daycount','Can delete day count');
INSERT INTO "auth_permission" VALUES(77,22,'view_daycount','Can view day count');
INSERT INTO "auth_permission" VALUES(78,23,'add_analysis','Can add gennemgang');
INSERT INTO "auth_permission" VALUES(79,23,'change_analysis','Can change gennemgang');
INSERT INTO "auth_permission" VALUES(80,23,'delete_analysis','Can delete gennemgang');
INSERT INTO "auth_permission" VALUES(81,23,'view_analysis','Can view gennemgang');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$JjgOaFyUGqR4gnAPV2Gqmq$kT3M0EfKTNb6gwbmtnLKcHC2Et37EF4jNANdAsek0AE=','2026-12-25 17:21:57.989792',1,'chef','','',1,1,'2026-12-25 17:21:57.480534','');
INSERT INTO "auth_user" VALUES(2,'pbkdf2_sha256$1000000$hC498vAp7uMteIT1nUVb5X$LpdZMsyjeqydnu/gUHL9wOzXpT7Tr9KbKXNpicSb3no=',NULL,0,'redaktoer','','',1,1,'2026-12-25 17:21:57.993072','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,2,1);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_user_permissions" VALUES(1,2,64);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
INSERT INTO "axes_accessattempt" VALUES(1,'<unknown>',NULL,'redaktoer','<unknown>','/admin/login/','2026-12-25 17:21:59.164691','','username=********************
password=********************',1);
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "content_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "question" varchar(160) NOT NULL, "answer" text NOT NULL);
INSERT INTO "content_question" VALUES(1,10,1,'2026-12-25 17:21:45.239417','Er det gratis at spille?','Ja, helt gratis. Der er ingen reklamer, du skal hverken oprette en konto eller hente noget, og der spilles ikke om penge.');
INSERT INTO "content_question" VALUES(2,20,1,'2026-12-25 17:21:45.239996','Hvordan byder jeg?','Tæl, hvor mange stik du regner med at tage. Vælg tallet med minus og plus, og tryk på **Byd**. Du byder én gang i hver runde, fra 0 til 13, og dit og Milles bud er tilsammen jeres kontrakt. Er du i tvivl, så tryk på **Tip**, eller læs vores [gode råd](/hjaelp/strategi/).');
INSERT INTO "content_question" VALUES(3,30,1,'2026-12-25 17:21:59.209570','Hvad er nul?','Rettet af os.');
INSERT INTO "content_question" VALUES(4,40,1,'2026-12-25 17:21:45.240660','Hvad er poser?','Poser er de stik, I tager ud over jeres kontrakt, og de stik, man tager efter at have budt nul. De giver 1 point hver, men hober sig op fra runde til runde. Hver gang I har samlet 10, koster det 100 point, og resten går videre.');
INSERT INTO "content_question" VALUES(5,50,1,'2026-12-25 17:21:45.240997','Hvornår må jeg spille spar ud?','Når spar er brudt, altså når nogen har lagt en spar i et stik, hvor en anden farve var spillet ud. Inden da må du kun spille spar ud, hvis du ikke har andet på hånden. Du må altid trumfe, når du ikke kan bekende kulør.');
INSERT INTO "content_question" VALUES(6,60,1,'2026-12-25 17:21:45.241269','Hvem vinder et stik?','Den, der har lagt den højeste spar. Er der ingen spar i stikket, vinder det højeste kort i den farve, der blev spillet ud. Vinderen spiller ud til næste stik.');
INSERT INTO "content_question" VALUES(7,70,1,'2026-12-25 17:21:45.241542','Hvordan vinder man kampen?','Ved at være det første par, der har mindst 500 point efter en runde, eller 300 i en kort kamp. Kommer begge par i mål på én gang, vinder parret med flest point. Står det lige, spilles der en runde mere.');
INSERT INTO "content_question" VALUES(8,80,1,'2026-12-25 17:21:45.241928','Hvad er forskellen på Let, Mellem og Svær?','Let spiller enkelt og lægger af og til et tilfældigt kort. Mellem følger gode tommelfingerregler. Svær prøver sine muligheder af på mange tænkte fordelinger af kortene, før det vælger. Mille spiller altid på samme niveau som modstanderne. Læs mere om [de tre niveauer](/hjaelp/niveauer/).');
INSERT INTO "content_question" VALUES(9,90,1,'2026-12-25 17:21:45.242223','Kan computeren se mine kort?','Nej, og det gælder også Mille. Hver computerspiller kender kun sin egen hånd, buddene, de spillede kort og stillingen. Kortene ligger desuden fast, før du byder, og det kan du selv tjekke under [Fair kortgivning](/fair-kortgivning/).');
INSERT INTO "content_question" VALUES(10,100,1,'2026-12-25 17:21:45.242493','Hvad er Dagens kamp?','En kamp til 300 på Mellem, hvor alle får de samme kort. Dit første forsøg tæller, og bagefter kan du se, hvordan du klarede dig i forhold til de andre. [Dagens kamp](/dagens-kamp/) skifter ved midnat dansk tid.');
INSERT INTO "content_question" VALUES(11,110,1,'2026-12-25 17:21:45.242824','Bliver min kamp gemt?','Ja, hvert bud og hvert kort gemmes med det samme. Vi kender dig på en cookie, så du fortsætter, hvor du slap, når du bruger den samme browser. Vil du spille videre på en anden enhed, kan du lave en kode under [Mine data](/mine-data/).');
INSERT INTO "content_question" VALUES(12,120,1,'2026-12-25 17:21:45.243181','Kan jeg spille mod mine venner?','Ikke ved samme bord, for her spiller du altid med og mod computeren. Men I kan hver især spille Dagens kamp og dele jeres resultater. Så viser det sig, hvem der fik mest ud af de samme kort.');
INSERT INTO "content_question" VALUES(13,30,0,'2026-12-25 17:21:59.228514','En kladde?','Rettet af os.');
CREATE TABLE "content_relatedgame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "name" varchar(60) NOT NULL, "description" text NOT NULL, "address" varchar(500) NOT NULL, "on_front" bool NOT NULL);
INSERT INTO "content_relatedgame" VALUES(1,10,1,'2026-12-25 17:21:45.243810','Whist','Stamfaderen til Spades: fire spillere, 13 stik og en makker, du må stole på.','',1);
INSERT INTO "content_relatedgame" VALUES(2,20,1,'2026-12-25 17:21:45.244421','Spar dame','Her gælder det om at undgå stik, og frem for alt om ikke at ende med spar dame.','',1);
INSERT INTO "content_relatedgame" VALUES(3,30,1,'2026-12-25 17:21:45.244811','Hjerterfri','Hver hjerter giver strafpoint, så den, der er god til at byde nul, har et forspring.','',1);
INSERT INTO "content_relatedgame" VALUES(4,40,1,'2026-12-25 17:21:45.245134','Bridge','Den store slægtning, hvor parrene melder om både trumf og kontrakt, og én hånd lægges åbent på bordet.','',0);
INSERT INTO "content_relatedgame" VALUES(5,50,1,'2026-12-25 17:21:45.245423','Piratwhist','Alle spiller for sig selv og skal ramme deres bud præcist, mens antallet af kort skifter fra runde til runde.','',0);
INSERT INTO "content_relatedgame" VALUES(6,60,1,'2026-12-25 17:21:45.245729','Agurk','Et dansk stikspil, hvor kun det sidste stik betyder noget, og det vil ingen have.','',0);
INSERT INTO "content_relatedgame" VALUES(7,70,1,'2026-12-25 17:21:45.246138','L''hombre','Et gammelt spansk stikspil for tre med 40 kort, som stadig har trofaste spillere i Danmark.','',0);
INSERT INTO "content_relatedgame" VALUES(8,80,1,'2026-12-25 17:21:45.246419','Skat','Tysklands store stikspil, som også spilles i Sønderjylland. Én spiller står alene mod de to andre.','',0);
INSERT INTO "content_relatedgame" VALUES(9,5,1,'2026-12-25 17:21:59.327238','Rommy','Vores eget.','https://rommy.example/',1);
CREATE TABLE "content_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "title" varchar(80) NOT NULL, "label" varchar(24) NOT NULL, "slug" varchar(60) NOT NULL UNIQUE, "description" varchar(160) NOT NULL, "intro" text NOT NULL, "body" text NOT NULL);
INSERT INTO "content_section" VALUES(1,10,1,'2026-12-25 17:21:45.235969','Reglerne i Spades','Regler','regler','Byd på dine stik, og hold, hvad du lover. Her er reglerne for Spades med eksempler på stik, nul, poser og point.','Spades er et stikspil for fire, hvor man spiller sammen to og to. Din makker hedder Mille, og I er oppe mod Oskar og Freja. Kort fortalt går det ud på tre ting:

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
INSERT INTO "content_section" VALUES(2,20,1,'2026-12-25 17:21:45.237219','Sådan spiller du','Sådan spiller du','saadan-spiller-du','Byd og spil med finger, mus eller tastatur, og få mest ud af Tip, Fortryd, Dagens kamp og Gennemgang.','Kortene er givet, så du kan gå lige til [bordet](/). Vælg dit bud med minus og plus, og tryk på **Byd**. Når det er din tur, lyser de kort op, som du må spille. Tryk på et af dem, eller træk det op på bordet.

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
INSERT INTO "content_section" VALUES(3,30,1,'2026-12-25 17:21:45.237830','De tre niveauer','Niveauer','niveauer','Lær spillet på Let, få en jævnbyrdig kamp på Mellem, og bliv udfordret på Svær. Ingen af dem kigger i dine kort.','Niveauet gælder alle tre computerspillere, også din makker Mille. Skruer du op, får du altså både skrappere modstandere og en klogere makker.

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
INSERT INTO "content_section" VALUES(4,40,1,'2026-12-25 17:21:45.238312','Strategi og gode råd','Strategi','strategi','Lær at tælle dine stik, vinde dem billigt, styre uden om poserne og få et nul helt hjem.','Et godt bud er det halve af arbejdet. Et es er næsten altid et stik, og en konge med et lille kort ved siden af er det tit. Hver spar ud over de tre første giver som regel også et stik.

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
INSERT INTO "content_version" VALUES(1,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Et bud p\u00e5 0, hvor du lover ikke at tage et eneste stik. Det giver 100 point, hvis det lykkes, og koster 100, hvis det ikke g\u00f8r. Din makkers bud g\u00f8res op for sig, og dine stik t\u00e6ller ikke med i det."}','2026-12-25 17:21:45.240342',NULL);
INSERT INTO "content_version" VALUES(2,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Rettet af os."}','2026-12-25 17:21:59.209570',1);
INSERT INTO "content_version" VALUES(3,'Question',13,'En kladde?','{"position": 30, "published": false, "question": "En kladde?", "answer": "Rettet af os."}','2026-12-25 17:21:59.228514',1);
INSERT INTO "content_version" VALUES(4,'Section',5,'Historien om Spades','{"position": 50, "published": true, "title": "Historien om Spades", "label": "Historie", "slug": "historie", "description": "Fra Midtvesten i 1930''erne til kaserner og kollegier: S\u00e5dan blev Spades et af USA''s store kortspil.", "intro": "Spades betyder ganske enkelt spar. Spillet dukkede op i det amerikanske Midtvesten sidst i 1930''erne som en enklere sl\u00e6gtning til whist og bridge. Under Anden Verdenskrig tog soldaterne det med sig ud i verden, og bagefter slog det an blandt amerikanske studerende.", "body": "## Begyndelsen i Cincinnati\n\nIngen ved med sikkerhed, hvem der spillede den f\u00f8rste runde. Bridgeforfatteren George Coffin sporede spillet til Cincinnati i Ohio i \u00e5rene 1937 til 1939.\n\nSl\u00e6gtskabet er let at se. Makkerparrene, de 13 stik og pligten til at bekende kul\u00f8r kendes fra whist, og ligesom i bridge skal man p\u00e5 forh\u00e5nd sige, hvad man kan klare. Men i Spades er trumfen altid den samme, og hver spiller byder kun \u00e9n gang. Derfor kan det l\u00e6res p\u00e5 f\u00e5 minutter.\n\n## Fra kaserne til kollegium\n\nSpillet passede godt til soldaterlivet: Det kr\u00e6ver kun et spil kort, og en runde er hurtigt overst\u00e5et. Krigen bragte folk fra hele USA sammen, og da de kom hjem, fulgte Spades med, ikke mindst til universiteterne.\n\n## Hvorfor hedder det poser?\n\nHvis ekstra stik var gratis, kunne man byde alt for lavt og aldrig l\u00f8be en risiko. P\u00e5 engelsk kaldes det *sandbagging* at stille sig svagere an, end man er, og de ekstra stik hedder *bags*, alts\u00e5 poser. Straffen for 10 poser er til for at g\u00f8re det dyrt at byde for lavt med vilje.\n\n## Husregler\n\nSom de fleste kortspil har Spades f\u00e5et mange husregler med tiden. En af de kendteste er blindt nul, hvor man byder nul uden at have set sine kort. Den bruger vi ikke her. Du kan se pr\u00e6cis, hvordan vi spiller, i [reglerne](/regler/)."}','2026-12-25 17:21:45.238789',NULL);
INSERT INTO "content_version" VALUES(5,'RelatedGame',9,'Rommy','{"position": 5, "published": true, "name": "Rommy", "description": "Vores eget.", "address": "https://rommy.example/", "on_front": true}','2026-12-25 17:21:59.327238',1);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'3','Hvad er nul?',2,'[{"changed": {"fields": ["Svar", "seen"]}}]',2,1,'2026-12-25 17:21:59.214151');
INSERT INTO "django_admin_log" VALUES(2,'13','En kladde?',1,'[{"added": {}}]',2,1,'2026-12-25 17:21:59.231703');
INSERT INTO "django_admin_log" VALUES(3,'5','Historien om Spades',3,'',1,1,'2026-12-25 17:21:59.244147');
INSERT INTO "django_admin_log" VALUES(4,'9','Rommy',1,'[{"added": {}}]',3,1,'2026-12-25 17:21:59.331201');
INSERT INTO "django_admin_log" VALUES(5,'4','01.07.2026',1,'[{"added": {}}]',4,1,'2026-12-25 17:21:59.345653');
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
INSERT INTO "django_content_type" VALUES(22,'stats','daycount');
INSERT INTO "django_content_type" VALUES(23,'review','analysis');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 17:21:44.667549');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 17:21:44.688974');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 17:21:44.702651');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 17:21:44.720304');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 17:21:44.729890');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 17:21:44.754967');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 17:21:44.768667');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 17:21:44.785647');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 17:21:44.798658');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 17:21:44.816970');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 17:21:44.819861');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 17:21:44.838962');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 17:21:44.855467');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 17:21:44.872707');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 17:21:44.890784');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 17:21:44.903359');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 17:21:44.920149');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-25 17:21:44.927611');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-25 17:21:44.982898');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-25 17:21:45.003480');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-25 17:21:45.024393');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-25 17:21:45.035565');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-25 17:21:45.047452');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-25 17:21:45.071231');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-25 17:21:45.083118');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-25 17:21:45.095200');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-25 17:21:45.103603');
INSERT INTO "django_migrations" VALUES(28,'content','0001_initial','2026-12-25 17:21:45.133799');
INSERT INTO "django_migrations" VALUES(29,'content','0002_editors_group','2026-12-25 17:21:45.203557');
INSERT INTO "django_migrations" VALUES(30,'content','0003_first_texts','2026-12-25 17:21:45.246802');
INSERT INTO "django_migrations" VALUES(31,'game','0001_initial','2026-12-25 17:21:45.525880');
INSERT INTO "django_migrations" VALUES(32,'operations','0001_initial','2026-12-25 17:21:45.536295');
INSERT INTO "django_migrations" VALUES(33,'privacy','0001_initial','2026-12-25 17:21:45.551170');
INSERT INTO "django_migrations" VALUES(34,'review','0001_initial','2026-12-25 17:21:45.580288');
INSERT INTO "django_migrations" VALUES(35,'sessions','0001_initial','2026-12-25 17:21:45.587089');
INSERT INTO "django_migrations" VALUES(36,'stats','0001_initial','2026-12-25 17:21:45.591419');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('t8ncn7zg9uj8guj9rpmmqncifzev5ek3','.eJxVjEEOgjAQRe_StWk6CUPBpXvP0ExnfgU1kFBYGe-uJCx0-997_-WSbOuQtooljebOjtzpd8uiD0w7sLtMt9nrPK3LmP2u-INWf50Nz8vh_h0MUodv3ZsKc9sTDNL1AWAoNznGTo06qEVwycRNS00pRKYIhhxajlkh7v0BEIs5XA:1xh8zN:feYMSck2NK4zxu3bsCfGbf-xeUfmpl2ODVHEZxK3TSo','2100-01-01 00:00:00');
CREATE TABLE "game_dailyseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "seed" varchar(64) NOT NULL, "locked" bool NOT NULL, "par" text NOT NULL CHECK ((JSON_VALID("par") OR "par" IS NULL)));
INSERT INTO "game_dailyseed" VALUES(1,'2026-06-01','ff55103b83cc339756934546547cc9b7e81b8a2cec92e37ff1c362fb43a0ee93',1,'[[-60, 62], [61, 153], [21, 235], [-39, 297], [51, 219], [111, 171], [161, 233], [221, 294], [274, 335]]');
INSERT INTO "game_dailyseed" VALUES(2,'2026-05-01','046d3395ba5513e90909e885d1dbe330e776dad75bd58c0b5498337ce9a359fb',1,'[]');
INSERT INTO "game_dailyseed" VALUES(3,'2026-04-01','95fae96aef69b3d1b78c2f09a92e8ef030b499545d7ce12816f8485a2fa68f30',1,'[]');
INSERT INTO "game_dailyseed" VALUES(4,'2026-07-01','blåbærgrød med fløde på toppen',0,'[]');
CREATE TABLE "game_match" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(8) NOT NULL, "level" varchar(6) NOT NULL, "target" smallint unsigned NOT NULL CHECK ("target" >= 0), "seed" varchar(64) NOT NULL, "day" date NULL, "late" bool NOT NULL, "helped" bool NOT NULL, "status" varchar(8) NOT NULL, "round_number" integer unsigned NOT NULL CHECK ("round_number" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "player_version" integer unsigned NOT NULL CHECK ("player_version" >= 0), "created_at" datetime NOT NULL, "begun_at" datetime NULL, "moved_at" datetime NOT NULL, "finished_at" datetime NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "rounds_played" integer unsigned NOT NULL CHECK ("rounds_played" >= 0), "contracts_bid" integer unsigned NOT NULL CHECK ("contracts_bid" >= 0), "contracts_made" integer unsigned NOT NULL CHECK ("contracts_made" >= 0), "bags_taken" integer unsigned NOT NULL CHECK ("bags_taken" >= 0), "nils_bid" integer unsigned NOT NULL CHECK ("nils_bid" >= 0), "nils_made" integer unsigned NOT NULL CHECK ("nils_made" >= 0), "tricks_bid" integer unsigned NOT NULL CHECK ("tricks_bid" >= 0), "tricks_taken" integer unsigned NOT NULL CHECK ("tricks_taken" >= 0), "rounds_under_bid" integer unsigned NOT NULL CHECK ("rounds_under_bid" >= 0), "rounds_over_bid" integer unsigned NOT NULL CHECK ("rounds_over_bid" >= 0), "waiting_since" datetime NULL, "standing_in" bool NOT NULL, "hard_moves" integer unsigned NOT NULL CHECK ("hard_moves" >= 0), "hard_wait_ms" bigint unsigned NOT NULL CHECK ("hard_wait_ms" >= 0), "stand_in_moves" integer unsigned NOT NULL CHECK ("stand_in_moves" >= 0), "player_id" char(32) NOT NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_of_id" bigint NULL REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "only_daily_matches_have_a_day" CHECK ((("day" IS NOT NULL AND "kind" IN ('daily', 'replay')) OR ("day" IS NULL AND "kind" IN ('ordinary', 'practice')))), CONSTRAINT "ended_matches_have_an_end" CHECK ((("finished_at" IS NULL AND "status" = 'playing') OR (NOT ("status" = 'playing') AND "finished_at" IS NOT NULL))));
INSERT INTO "game_match" VALUES('5b5c9ef8f058421a5f87c967c10b49b8','daily','medium',300,'ff55103b83cc339756934546547cc9b7e81b8a2cec92e37ff1c362fb43a0ee93','2026-06-01',0,0,'lost',9,135,135,'2026-12-25 17:21:46.005518','2026-12-25 17:21:46.007924','2026-12-25 17:21:50.677224','2026-12-25 17:21:48.628238',274,335,9,9,6,4,1,1,25,23,3,1,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('9d422dd16a0b4e1c97199bc30fb0e7f4','replay','medium',300,'ff55103b83cc339756934546547cc9b7e81b8a2cec92e37ff1c362fb43a0ee93','2026-06-01',1,0,'playing',1,2,2,'2026-12-25 17:21:50.681918','2026-12-25 17:21:50.713487','2026-12-25 17:21:50.714873',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('9c8fe4f2ce434a7fa1fbc547b7e5758d','practice','medium',300,'ff55103b83cc339756934546547cc9b7e81b8a2cec92e37ff1c362fb43a0ee93',NULL,0,0,'playing',1,16,15,'2026-12-25 17:21:50.724595','2026-12-25 17:21:50.757397','2026-12-25 17:21:51.027108',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',1);
INSERT INTO "game_match" VALUES('d06c0ad8587af6f84547e5ca3d0b4999','daily','medium',300,'046d3395ba5513e90909e885d1dbe330e776dad75bd58c0b5498337ce9a359fb','2026-05-01',1,0,'lost',11,164,164,'2026-12-25 17:21:51.058230','2026-12-25 17:21:51.061345','2026-12-25 17:21:54.311325','2026-12-25 17:21:54.311264',-875,334,11,11,10,35,11,1,0,0,0,0,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('27db74c98037e4004e1599dde3000000','ordinary','easy',500,'11dad2d9804b0d90700d12994a2312f0d2a0b3527da0a62afe983e7bc235809d',NULL,0,0,'won',7,106,106,'2026-12-25 17:21:54.391274','2026-12-25 17:21:54.412858','2026-12-25 17:21:56.207315','2026-12-25 17:21:56.191287',539,318,7,7,7,9,0,0,23,27,1,4,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('434252e2711c46988e89831a45b8d21c','ordinary','easy',500,'84ffb68a05eed960375db368acd1c3034a2f1d5645527129d911e1ef1bdc8aba',NULL,0,0,'given_up',2,17,17,'2026-12-25 17:21:56.212959','2026-12-25 17:21:56.245942','2026-12-25 17:21:56.436807','2026-12-25 17:21:56.436793',32,71,1,1,1,2,0,0,2,3,0,1,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('d5e60f04a97f4bfdb9e4d075454d8e28','ordinary','medium',500,'167c656adf9f60dd9843f9c43ad592f97b9a02ed3e4945a49c407d3533f44034',NULL,0,1,'playing',2,30,30,'2026-12-25 17:21:56.439765','2026-12-25 17:21:56.467968','2026-12-25 17:21:56.861874',NULL,40,72,1,1,1,0,0,0,2,2,0,0,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('033fb4cc819bd95c9c3bd43a1e0b497b','daily','medium',300,'95fae96aef69b3d1b78c2f09a92e8ef030b499545d7ce12816f8485a2fa68f30','2026-04-01',1,0,'playing',1,1,1,'2026-12-25 17:21:56.960338','2026-12-25 17:21:56.961779','2026-12-25 17:21:56.962829',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'ce01bd903fb545db8192833dbbadae09',NULL);
INSERT INTO "game_match" VALUES('57cce8551f366c9617ce124923000000','ordinary','hard',500,'9621f934d072710b8e4a62acb9ccb4c020ab5bf01500640541c3aceee05d8e9c',NULL,0,0,'playing',1,8,8,'2026-12-25 17:21:57.210046','2026-12-25 17:21:57.432631','2026-12-25 17:21:57.447591',NULL,0,0,0,0,0,0,0,0,0,0,0,0,'2026-12-25 17:21:57.447577',1,5,213,3,'2a3fa3e6e96544e4a093c2e9e012d8fe',NULL);
INSERT INTO "game_match" VALUES('c7cf86a03fa392fdf9080e7804000000','ordinary','hard',500,'9fd72f15ed4037b7955f56a017ae1723975278375a40d5e908bae6e693af7441',NULL,0,1,'playing',1,1,1,'2026-12-25 17:21:57.466720',NULL,'2026-12-25 17:21:57.468309',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'1cb44dd27403438b9d262a90c0030f31',NULL);
CREATE TABLE "game_player" ("id" char(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "merged_into_id" char(32) NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_player" VALUES('ce01bd903fb545db8192833dbbadae09','2026-12-25 17:21:46.011557',NULL);
INSERT INTO "game_player" VALUES('f286e64cc9f648c8b95f09bd5576b734','2026-12-25 17:21:56.963508','ce01bd903fb545db8192833dbbadae09');
INSERT INTO "game_player" VALUES('2a3fa3e6e96544e4a093c2e9e012d8fe','2026-12-25 17:21:57.213189',NULL);
INSERT INTO "game_player" VALUES('1cb44dd27403438b9d262a90c0030f31','2026-12-25 17:21:57.468416',NULL);
CREATE TABLE "game_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "dealer" smallint unsigned NOT NULL CHECK ("dealer" >= 0), "deal" varchar(155) NOT NULL, "moves" varchar(170) NOT NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "bags_us" smallint unsigned NOT NULL CHECK ("bags_us" >= 0), "bags_them" smallint unsigned NOT NULL CHECK ("bags_them" >= 0), "closed" bool NOT NULL, "undone" text NOT NULL, "stand_ins" varchar(170) NOT NULL, "tip_asked_at" datetime NULL, "tip_move" varchar(2) NOT NULL, "tip_reason" text NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_round_a_number" UNIQUE ("match_id", "number"));
INSERT INTO "game_round" VALUES(1,1,3,'CJ CQ D2 D7 D9 DK H9 HT HJ S4 S6 ST SQ C2 C5 C9 D3 DJ DA H2 H3 H4 H7 S8 S9 SJ C6 CK D4 D5 D6 D8 H5 H8 HQ S2 S3 S7 SK C3 C4 C7 C8 CT CA DT DQ H6 HK HA S5 SA','3 2 3 4 D2 DA D4 DT D3 D5 DQ DK D7 DJ D6 H6 H7 H8 HK H9 HA HT H2 H5 CA CJ C5 C6 CT CQ C2 CK HQ S5 HJ H3 C3 ST C9 D8 S4 S8 SK SA C4 S6 S9 S2 SJ S3 C7 SQ D9 H4 S7 C8',0,0,0,0,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(2,2,0,'C3 C7 CT CK D5 D6 D8 D9 DA H6 H9 HT HQ CQ CA DJ DQ H3 H7 S2 S3 S8 ST SJ SQ SA C4 C5 C6 C9 CJ D2 D3 H8 HA S4 S5 S6 S7 C2 C8 D4 D7 DT DK H2 H4 H5 HJ HK S9 SK','7 2 2 0 H3 HA HJ H9 H8 H2 H6 H7 CJ C2 CT CA CQ C4 C8 C7 DJ D2 DT D8 DQ D3 D7 D5 S8 S4 S9 HT D4 D6 ST C5 SJ S5 SK HQ DK D9 SQ C6 S2 S6 H4 CK S7 H5 DA SA S3 C9 HK C3',-60,62,0,2,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(3,3,1,'C2 C6 CJ CQ D2 D3 D5 H2 H3 HK S2 S5 SA CT D7 D9 DK H5 H6 HJ HA S4 S6 S7 SQ SK C3 C4 C5 C7 C8 C9 CK D6 DT DQ DA H9 ST CA D4 D8 DJ H4 H7 H8 HT HQ S3 S8 S9 SJ','2 3 2 5 H9 HT HK HA CT C3 CA C6 HQ H2 H5 ST CK S3 C2 H6 S8 S2 S4 C4 H4 H3 HJ C5 S6 C7 S9 SA D5 D7 DA D4 D6 D8 D2 D9 SQ C8 SJ S5 S7 C9 H7 CJ DK DT DJ D3 SK DQ H8 CQ',61,153,1,3,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(4,4,2,'C5 C7 CT CQ DJ DA H3 H4 H6 HQ HA S3 S4 C3 CA D4 D5 D6 D7 DK H5 H9 HT HK S2 S8 C4 C6 C9 CK D2 D3 D8 DQ H2 HJ S5 SJ SA C2 C8 CJ D9 DT H7 H8 S6 S7 S9 ST SQ SK','4 3 2 3 D9 DA D4 D8 DJ DK D2 DT CA C4 C8 C5 C3 CK C2 C7 H2 H7 HA H5 H3 HK HJ H8 H9 S5 S6 H4 CJ CQ S2 C6 HT C9 S7 H6 S9 S3 S8 SJ SA ST S4 D5 DQ SQ CT D6 SK HQ D7 D3',21,235,1,5,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(5,5,3,'CT CQ CK D4 DA H5 H8 H9 HK S3 S8 SQ SK C4 C5 C6 C7 C8 CA D6 D9 DJ H2 H6 H7 S6 C2 D2 D3 D5 DT DQ H4 HT S4 S7 S9 SJ SA C3 C9 CJ D7 D8 DK H3 HJ HQ HA S2 S5 ST','5 0 4 2 H5 H2 HT HJ HA H8 H6 H4 DK DA DJ D5 D4 D6 D2 D7 CJ CQ C4 C2 CT C5 SJ C3 D3 D8 H9 D9 H7 S7 H3 HK SA S2 S8 S6 S4 S5 SQ C6 CK CA S9 C9 DT HQ S3 C7 SK C8 DQ ST',-39,297,1,7,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(6,6,0,'C3 C7 C9 D4 DQ DK H2 H4 HQ HK S3 SJ SK C5 C6 CJ CQ D3 D8 H9 HJ HA S5 S6 S7 S9 C2 C4 C8 CT D5 DT DA H7 H8 S2 S4 S8 SA CK CA D2 D6 D7 D9 DJ H3 H5 H6 HT ST SQ','3 3 2 3 C5 C8 CK C7 CA C9 C6 C2 D6 D4 D8 DT C4 ST C3 CJ D7 DQ D3 D5 S3 S5 SA SQ DA D2 DK S6 CQ CT H5 SJ SK S7 S2 D9 H2 HJ H7 H6 S9 S4 HT H4 HA H8 H3 HQ H9 S8 DJ HK',51,219,1,9,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(7,7,1,'C5 C7 D4 D7 DT DJ DK H9 HT HA S4 S6 S7 C2 C4 CT CK D5 DA H4 H5 H7 HJ HQ S2 S8 C3 C6 C9 CJ CA D6 D9 DQ H2 H8 S3 ST SA C8 CQ D2 D3 D8 H3 H6 HK S5 S9 SJ SQ SK','3 4 2 2 CA C8 C5 C4 C9 CQ C7 C2 H6 HA H4 H8 H9 H5 H2 HK H3 HT HJ S3 C3 S5 S6 CT D4 DA D9 D8 S2 ST SJ S4 S9 S7 S8 SA C6 D2 D7 CK H7 CJ D3 DK D5 D6 SQ DT SK DJ HQ DQ',111,171,1,1,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(8,8,2,'CT CQ CK CA D2 D6 D7 DK DA H9 S5 S9 SK C6 CJ D3 D4 D5 D9 H5 H7 H8 HA S2 S6 SQ C2 C3 C4 C7 C8 D8 DT DQ H2 HT HK S4 S8 C5 C9 DJ H3 H4 H6 HJ HQ S3 S7 ST SJ SA','4 5 2 1 H3 H9 HA H2 C6 C7 C9 CT CQ CJ C2 C5 CK S2 C3 DJ H7 HK H6 D2 HT H4 S5 H5 DK D3 D8 S3 SA S9 S6 S4 HJ D6 H8 S8 C4 S7 CA D9 HQ D7 D4 C8 ST SK SQ DT DA D5 DQ SJ',161,233,1,3,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(9,9,3,'CT D3 D5 D7 D9 DA H7 H9 HJ HQ S3 S7 S8 C2 C4 C6 CJ CK D6 D8 DJ H2 H4 H8 HA SA C5 C7 C9 CQ CA D2 D4 DQ DK H5 S4 S5 SQ C3 C8 DT H3 H6 HT HK S2 S6 S9 ST SJ SK','2 2 3 2 CT C6 CA C8 H5 H6 HJ HA H4 S4 H3 H9 D4 DT DA D8 H7 H8 S5 HT DQ C3 D3 D6 C5 S6 S7 CJ HQ H2 SQ HK C7 S9 D5 C2 ST S3 SA C9 CK CQ SJ D7 S2 S8 DJ DK D9 C4 D2 SK',221,294,1,4,0,'','',NULL,'','','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "game_round" VALUES(10,1,3,'CJ CQ D2 D7 D9 DK H9 HT HJ S4 S6 ST SQ C2 C5 C9 D3 DJ DA H2 H3 H4 H7 S8 S9 SJ C6 CK D4 D5 D6 D8 H5 H8 HQ S2 S3 S7 SK C3 C4 C7 C8 CT CA DT DQ H6 HK HA S5 SA','3 2 3 4',0,0,0,0,0,'','',NULL,'','','9d422dd16a0b4e1c97199bc30fb0e7f4');
INSERT INTO "game_round" VALUES(11,1,3,'CJ CQ D2 D7 D9 DK H9 HT HJ S4 S6 ST SQ C2 C5 C9 D3 DJ DA H2 H3 H4 H7 S8 S9 SJ C6 CK D4 D5 D6 D8 H5 H8 HQ S2 S3 S7 SK C3 C4 C7 C8 CT CA DT DQ H6 HK HA S5 SA','3 2 3 4 D2 DA D4 DT D3 D5 DQ DK D7 DJ D6 H6 H7 H8 HK H9 HA HT H2 H5 CA CJ C5 C6 CT CQ C2 CK HQ S5 HJ H3 C3 ST C9 D8 S4 S8 SK SA C4 S6 S9 S2 SJ S3 C7 SQ D9 H4 S7 C8',0,0,0,0,1,'','',NULL,'','','9c8fe4f2ce434a7fa1fbc547b7e5758d');
INSERT INTO "game_round" VALUES(12,1,1,'CT D4 DQ H2 H5 H8 HQ S2 S7 ST SJ SQ SA C2 C6 C7 C8 CQ D6 DT DJ H9 HK HA S4 S5 C3 C4 C5 CK D8 D9 DK H7 HT S3 S6 S8 S9 C9 CJ CA D2 D3 D5 D7 DA H3 H4 H6 HJ SK','2 2 0 3 DK DA DQ D6 D5 D4 DT D8 C6 CK CA CT H3 H2 HK H7 C2 C3 C9 HQ D2 H8 DJ D9 H9 HT H6 H5 C4 CJ SA C7 S2 S4 S8 SK D3 ST HA C5 S7 S5 S9 D7 S3 H4 SJ C8 SQ CQ S6 HJ',0,0,0,0,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(13,2,2,'C5 CJ CK D4 D9 DT DQ DA HT S7 S9 SJ SK C3 C6 C8 D3 D5 D8 H5 HJ HQ HK S2 SQ SA C2 C7 CQ D2 D6 DK H2 H3 H7 H8 S3 S5 S8 C4 C9 CT CA D7 DJ H4 H6 H9 HA S4 S6 ST','3 0 3 2 H4 HT H5 H2 C5 C6 CQ CA HA D4 HJ H7 D7 D9 D3 DK D6 DJ DQ D5 CJ C8 C7 C4 CK C3 C2 C9 DT D8 D2 S4 S6 S7 SA S3 S2 S5 ST SJ SK SQ S8 CT S9 HQ H8 H6 DA HK H3 H9',-76,52,4,2,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(14,3,3,'C9 CK D2 D3 D5 DJ H3 H6 S4 S8 ST SQ SA C2 C4 C7 CT D4 H4 H5 H8 HA S5 S7 SJ SK C3 C6 C8 CJ CQ D9 DT DQ DA H2 H7 HK S9 C5 CA D6 D7 D8 DK H9 HT HJ HQ S2 S3 S6','0 4 2 3 H3 HA H2 H9 D4 DA DK DJ D9 D6 D2 S5 C4 CJ CA CK C5 C9 C7 CQ C3 HT H6 CT H8 HK HJ D3 H7 HQ D5 H4 D7 SA C2 DT S4 S7 S9 S2 DQ D8 S8 SJ SK C6 S3 ST H5 C8 S6 SQ',-288,-8,2,2,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(15,4,0,'C8 CA D5 D9 DT DQ H4 H5 HK S2 S7 S8 S9 C5 C9 CK D2 D3 DJ H3 H6 H7 S4 ST SQ SA C4 C7 CT CQ D4 D6 D7 D8 DA H8 HJ HA S3 C2 C3 C6 CJ DK H2 H9 HT HQ S5 S6 SJ SK','3 2 3 0 H3 HA H9 HK DA DK DQ D2 D6 HT D5 DJ D3 D4 HQ D9 H4 H6 H8 H2 HJ SJ H5 H7 S5 S2 SA S3 S4 CQ SK S7 CJ C8 CK C7 ST CT S6 S8 C5 C4 C2 CA S9 SQ D7 C3 C9 D8 C6 DT',-364,62,6,2,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(16,5,1,'C2 C9 CT D7 D9 DQ H3 H8 HJ S2 S4 S6 SK C3 CQ CA D8 DA H2 H5 H9 HQ HK HA S3 SA C5 C6 CJ D3 D6 DJ H4 H7 HT S7 S8 SJ SQ C4 C7 C8 CK D2 D4 D5 DT DK H6 S5 S9 ST','2 2 0 6 CJ C7 C9 CQ C3 C5 C8 C2 H6 H3 HQ H4 H9 HT CK H8 C6 C4 CT CA H2 H7 DK HJ D7 DA D6 D4 D8 D3 DT DQ D9 S3 DJ D2 SA S7 S5 S2 H5 S8 S9 S4 ST S6 HK SJ SQ D5 SK HA',-441,124,9,4,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(17,6,2,'C3 C4 C7 D5 D6 DT DJ DQ H3 H6 HJ S5 SK C6 C8 C9 CT D3 H2 H4 H5 H8 HK S4 S9 ST CQ D2 D4 DK H7 H9 HT HQ HA S2 S3 S7 SQ C2 C5 CJ CK CA D7 D8 D9 DA S6 S8 SJ SA','5 0 0 5 DA DT D3 D2 CK C7 C6 CQ CJ C3 C8 S2 HA C2 HJ HK H9 S6 H6 H8 SA SK S9 S3 CA C4 C9 S7 H7 S8 H3 H2 D7 D5 CT DK HT SJ S5 H4 D8 D6 H5 D4 C5 DJ S4 HQ ST SQ D9 DQ',-618,204,2,4,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(18,7,3,'C9 CJ D2 D3 D5 D8 H6 H8 H9 S3 S4 S7 SQ C3 C4 C8 CT CQ CA D4 D6 DK DA S6 S9 SJ C2 C5 C7 CK DT H3 H4 H7 HT HJ S2 SK SA C6 D7 D9 DJ DQ H2 H5 HQ HK HA S5 S8 ST','0 4 3 3 D5 D4 DT DJ C6 C9 C8 CK HT H5 H8 S6 C3 C5 D9 CJ S3 S9 SK S5 H3 HQ H9 D6 S8 S4 SJ SA S2 ST SQ CT D8 DK H7 D7 CQ C2 H2 S7 D2 DA HJ DQ CA C7 HK D3 C4 H4 HA H6',-468,157,2,7,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(19,8,0,'CQ D5 DJ DQ H3 H6 H7 H8 H9 S2 S9 SJ SQ C4 C5 CK CA D3 D4 D9 DT H5 HA S6 S8 SK C2 C3 C6 C8 D6 H4 HJ HK S3 S4 S7 ST SA C7 C9 CT CJ D2 D7 D8 DK DA H2 HT HQ S5','4 4 1 0 D3 D6 D7 D5 D8 DJ D4 S3 SA S5 SJ S8 ST HT S9 SK D9 S4 D2 DQ S7 DK S2 S6 HK H2 H6 HA DT C2 DA CQ C7 H7 CK C3 H5 HJ HQ H8 C9 H9 CA C6 C4 C8 CT H3 CJ SQ C5 H4',-535,227,5,7,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(20,9,1,'C6 C8 CJ DQ DA H5 HJ HK S3 S7 S8 SJ SQ C3 CQ CA D4 D5 D7 H2 H3 H4 H6 H7 S4 S5 C4 C7 C9 D2 DT DJ DK H8 H9 HT HA S6 SK C2 C5 CT CK D3 D6 D8 D9 HQ S2 S9 ST SA','3 3 0 2 HA HQ HJ H2 H8 CK H5 H3 H9 CT HK H4 C6 CQ C7 C5 CA C4 C2 C8 C3 C9 S2 CJ D6 DQ D4 DK D2 D3 DA D5 SJ S4 SK SA D8 S3 D7 DT SQ S5 S6 S9 S7 H6 HT ST D9 S8 H7 DJ',-594,180,6,0,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(21,10,2,'C4 C7 C9 CT CQ D4 D6 H6 H8 HA S4 S6 S7 D5 D7 D9 DT H2 H4 H7 HT HK S2 S3 SK SA C3 C8 CJ CK D2 DA H5 HJ HQ S5 S8 ST SJ C2 C5 C6 CA D3 D8 DJ DQ DK H3 H9 S9 SQ','2 0 4 4 H3 H6 HK H5 HT HJ H9 H8 HQ DJ HA H2 D4 D5 DA D8 C3 CA CQ D7 C5 C4 S2 C8 D9 D2 DQ D6 DK C7 DT S5 CJ C2 C9 S3 SK S8 S9 S4 SA ST SQ S6 H4 CK D3 CT H7 SJ C6 S7',-759,230,1,0,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(22,11,3,'C3 C9 CK D2 D3 D4 D5 D6 DK H7 HT SQ SA C2 C5 C6 CQ DT H2 H4 H8 H9 S2 S5 S6 ST C7 CT CJ D7 D8 D9 H6 HJ HK HA S3 SJ SK C4 C8 CA DJ DQ DA H3 H5 HQ S4 S7 S8 S9','0 2 4 2 D2 DT D7 DJ H5 H7 H4 HJ HK H3 HT H2 HA HQ CK H8 H6 DA C9 H9 C5 CT CA C3 C4 DK CQ C7 C2 CJ C8 D3 D8 DQ D4 C6 S4 SQ ST SK D9 S7 D5 S5 S8 SA S6 S3 D6 S2 SJ S9',-818,292,2,2,0,'','',NULL,'','','d06c0ad8587af6f84547e5ca3d0b4999');
INSERT INTO "game_round" VALUES(23,1,2,'C2 C9 CK D2 D6 H2 H3 H7 H9 HK HA S8 SA C5 C6 CJ D5 D8 DT DJ DK H4 H6 HJ S3 ST C3 C4 C7 CA D7 DQ DA HQ S5 S6 S9 SQ SK C8 CT CQ D3 D4 D9 H5 H8 HT S2 S4 S7 SJ','1 3 1 5 D3 D6 DK DA DQ D4 D2 D5 CA C8 C9 C5 C3 CQ CK C6 C2 CJ C4 CT DT D7 D9 S8 HK H4 HQ H5 HA H6 C7 H8 H2 HJ S5 HT S9 SJ SA S3 H3 ST S6 S2 D8 SQ S7 H7 SK S4 H9 DJ',0,0,0,0,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(24,2,3,'C2 C3 C5 D9 H5 H6 HT S3 S5 S7 ST SQ SK C6 C7 C8 D2 D5 DT DJ DQ H8 H9 S2 S9 SA CT CK CA D4 D6 DA H2 H3 H4 H7 HK S8 SJ C4 C9 CJ CQ D3 D7 D8 DK HJ HQ HA S4 S6','4 1 4 2 D9 DQ DA D3 CK C4 C2 C6 CA C9 C3 C7 H2 HA H5 H8 CJ C5 C8 CT CQ H6 D2 S8 HK HJ HT H9 H3 HQ S5 S9 D5 D6 D7 S3 SQ S2 SJ S6 S7 SA D4 S4 DT H4 D8 ST SK DJ H7 DK',83,20,3,0,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(25,3,0,'C2 C5 C9 CJ CK D9 DT DJ DK H4 S7 ST SJ C3 C4 C6 C7 CQ D4 D5 H9 HT HJ S5 SK SA C8 D2 D6 D7 D8 DA H5 H8 S2 S3 S4 S8 SQ CT CA D3 DQ H2 H3 H6 H7 HQ HK HA S6 S9','2 3 3 3 C7 C8 CA C5 HQ H4 H9 H5 D3 D9 D5 D2 DT D4 D6 DQ HK S7 HT H8 ST SA S2 S9 HJ S3 H2 C9 DA H7 DJ S5 C3 S4 CT CJ D7 HA DK SK C4 S8 S6 C2 D8 H6 CK CQ SQ H3 SJ C6',164,51,4,1,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(26,4,1,'C2 C5 C8 C9 D2 DT DA H2 H7 H8 HA SQ SA C4 C6 CT CQ D7 DJ DK H4 HJ HK S4 S5 S8 C7 CA D3 D4 D8 D9 H3 H9 S2 S7 S9 SJ SK C3 CJ CK D5 D6 DQ H5 H6 HT HQ S3 S6 ST','4 1 3 2 CA C3 C5 C4 D3 DQ DA D7 D2 DK D4 D5 DJ D8 D6 DT H4 H9 HQ HA H2 HK H3 H5 C6 C7 CJ C2 H6 H7 HJ S2 D9 CK H8 CQ S9 S6 SA S8 C8 CT S7 S3 SJ ST SQ S5 C9 S4 SK HT',225,102,5,2,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(27,5,2,'C6 CT CK D3 H2 H3 H6 H8 HK HA S7 SJ SK C2 C9 CJ CA D2 D4 HJ S2 S4 S5 S6 S8 ST C7 CQ D6 D7 D8 D9 DT H4 H5 H9 HT HQ S3 C3 C4 C5 C8 D5 DJ DQ DK DA H7 S9 SQ SA','3 4 4 1 DJ D3 D2 D6 DQ S7 D4 D7 HK HJ H4 H7 HA S2 H5 C3 CA C7 C4 C6 S4 S3 S9 SJ CK C2 CQ C5 CT CJ D8 C8 C9 D9 D5 SK H2 S5 HQ DA S6 DT SQ H3 SA H6 S8 HT DK H8 ST H9',297,133,7,3,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(28,6,3,'C3 CK D4 D7 D9 DT DQ DK H5 S4 S6 SQ SK C4 C9 CT D2 H6 H7 H8 HJ HQ S5 S7 S9 ST C2 C6 C7 C8 CQ D3 D5 DJ H3 H4 HT HA S8 C5 CJ CA D6 D8 DA H2 H9 HK S2 S3 SJ SA','4 1 0 5 DQ D2 DJ DA CA C3 C4 CQ H2 H5 HQ HT H6 H4 H9 S4 CK C9 C8 C5 D9 S5 D5 D6 H7 H3 HK S6 DT S7 D3 D8 H8 HA S3 SQ D4 HJ C7 S2 CJ D7 CT C6 SA SK ST S8 SJ DK S9 C2',347,204,7,4,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(29,7,0,'C2 C4 C5 C9 CT CA D8 DJ HQ HA S2 S3 S8 C3 CJ CK D7 DK H6 H7 H8 HT HJ S9 SK SA D2 D4 D5 D6 D9 DQ DA H3 S5 S6 S7 ST SJ C6 C7 C8 CQ D3 DT H2 H4 H5 H9 HK S4 SQ','4 3 1 2 C3 S5 C6 C9 DA D3 D8 D7 D6 DT DJ DK SK S6 S4 S2 SA S7 SQ S3 H6 H3 H2 HQ CA CJ D2 C7 CT CK ST C8 DQ H4 HA S9 H7 D9 H5 S8 C2 H8 D5 CQ H9 C4 HT D4 HJ SJ HK C5',487,267,7,7,0,'','',NULL,'','','27db74c98037e4004e1599dde3000000');
INSERT INTO "game_round" VALUES(30,1,2,'C5 C9 D2 D4 H3 H6 H9 HQ S2 S3 S5 S6 S7 C2 C3 C8 CK CA D5 D9 DA H7 HJ HK S4 SQ CQ D3 D6 D8 DT DJ H4 H5 H8 HT ST SJ SK C4 C6 C7 CT CJ D7 DQ DK H2 HA S8 S9 SA','3 2 4 1 HA H3 H7 H4 H2 H6 HK H5 HJ H8 C4 HQ H9 S4 HT C6 CK CQ C7 C9 CA ST CT C5 SK SA S2 SQ S8 S3 C2 SJ D3 DK D2 D5 CJ D4 C3 DJ D7 S5 DA DT S6 D9 D8 S9 DQ S7 C8 D6',0,0,0,0,0,'','',NULL,'','','434252e2711c46988e89831a45b8d21c');
INSERT INTO "game_round" VALUES(31,2,3,'C2 C4 CK CA D6 H5 H9 HQ HK HA S4 SK SA C3 C5 C6 C7 C8 CJ CQ H2 H7 H8 HT S7 S8 D2 D3 D4 D7 DT DK DA H4 H6 S3 S9 ST SJ C9 CT D5 D8 D9 DJ DQ H3 HJ S2 S5 S6 SQ','',32,71,2,1,0,'','',NULL,'','','434252e2711c46988e89831a45b8d21c');
INSERT INTO "game_round" VALUES(32,1,1,'C2 C3 C7 CT DT DJ H2 H3 H4 S3 S4 SQ SA C4 C6 CK D4 D6 DK DA H5 H6 H7 HT S2 SK C5 C8 C9 CQ D2 D5 D7 DQ H9 HQ S7 S8 S9 CJ CA D3 D8 D9 H8 HJ HK HA S5 S6 ST SJ','2 5 2 2 HQ HK H2 H5 HJ H3 HT H9 H8 H4 H6 S7 D5 D8 DT DK DA D2 D3 DJ C6 C8 CA C7 CJ C2 CK C5 C4 CQ S5 C3 S6 SQ SK S8 D4 DQ D9 CT D7 HA S3 D6 S4 S2 S9 ST SJ SA H7 C9',0,0,0,0,0,'','',NULL,'','','d5e60f04a97f4bfdb9e4d075454d8e28');
INSERT INTO "game_round" VALUES(33,2,2,'D2 D3 D4 DJ H3 H4 HT HJ HK HA S6 SQ SA C2 C3 C4 CT CQ D7 D8 DQ DA H7 H9 S9 SJ C5 C6 C7 CJ D5 H5 H8 HQ S2 S3 S4 S7 S8 C8 C9 CK CA D6 D9 DT DK H2 H6 S5 ST SK','4 4 2 2 CK S6 C2 C5 HK H7 H8 H2 HA H9 H5 H6 D2 DA D5 D6 D7 S2 D9 D3 C6 C8 SQ C3 DJ DQ S3 DT HQ ST H3 D8 S5 SA S9 S4 D4 CT S7 DK S8 SK H4 SJ C9',40,72,0,2,0,'4 4 2 2 CK S6 C2 C5 HK H7 H8 H2 HA H9 H5 H6 D2 DA D5 D6 D7 S2 D9 D3 C6 C8 SQ C3 DJ DQ S3 DT HQ ST H3 D8 S5 SA S9 S4 D4 CT S7 DK S8 SK H4 SJ C9 HT C4 C7 CA','','2026-12-25 17:21:56.873339','HT','Slipper af med et kort, der ellers kunne give et uønsket stik senere.','d5e60f04a97f4bfdb9e4d075454d8e28');
INSERT INTO "game_round" VALUES(34,1,3,'C3 C4 D8 DT H5 H7 H9 HQ HK HA S7 S8 SQ C9 CQ D3 D4 DJ H2 H3 H6 H8 HJ S2 S3 SJ C2 C5 C6 CT D5 D6 D7 DA H4 HT S9 ST SA C7 C8 CJ CK CA D2 D9 DQ DK S4 S5 S6 SK','3 1 3 5',0,0,0,0,0,'','',NULL,'','','033fb4cc819bd95c9c3bd43a1e0b497b');
INSERT INTO "game_round" VALUES(35,1,1,'C7 CQ CA D3 D4 D9 DA H2 H7 HK S2 S5 S9 C2 C4 CT D2 D8 DT H4 H9 HT S4 S6 SJ SK C3 C5 C9 CJ CK D6 DJ DQ DK HQ S3 S7 SQ C6 C8 D5 D7 H3 H5 H6 H8 HJ HA S8 ST SA','3 3 3 2 HQ HA H7',0,0,0,0,0,'','3 4 5',NULL,'','','57cce8551f366c9617ce124923000000');
INSERT INTO "game_round" VALUES(36,1,3,'C2 C4 C5 C6 CJ D3 D7 DQ H8 HK HA S7 ST C7 C8 CK D9 DJ DK H2 H5 HQ S3 S4 S8 SA C3 C9 CT D4 D6 DA H3 H4 H6 HT S5 SQ SK CQ CA D2 D5 D8 DT H7 H9 HJ S2 S6 S9 SJ','',0,0,0,0,0,'','','2026-12-25 17:21:57.476744','','','c7cf86a03fa392fdf9080e7804000000');
CREATE TABLE "operations_tally" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
INSERT INTO "operations_tally" VALUES('281727fbbd93554aa17b8dc77144af19cf0e8394199210f49dd91d84e1c54e02',2,'2026-12-25 17:36:56.969345');
INSERT INTO "operations_tally" VALUES('202497bd00cc1eb373f14b3899bccf86f1fdd16208103a67e9e0472a144f7341',0,'2026-12-25 17:36:56.997641');
INSERT INTO "operations_tally" VALUES('69378c96723044d7a68a830bef6c30ae98bd9b47e51bbb32a25a0ad3d5e108ab',1,'2026-12-25 18:21:59.421985');
CREATE TABLE "privacy_transfercode" ("player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "used" bool NOT NULL);
INSERT INTO "privacy_transfercode" VALUES('ce01bd903fb545db8192833dbbadae09','f280813ea6dc35f234c1dfed2640ebff77fb57d4f13aa34b2d770822c3e8d5ff','2100-01-01 00:00:00',0);
CREATE TABLE "review_analysis" ("round_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, "requested_at" datetime NOT NULL, "due_at" datetime NOT NULL, "running" bool NOT NULL, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0), "finished_at" datetime NULL, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "cost" integer unsigned NOT NULL CHECK ("cost" >= 0), "themes" varchar(255) NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "review_analysis" VALUES(1,'2026-12-25 17:21:48.839608','2026-12-25 17:22:50.660491',0,100,'2026-12-25 17:21:50.662795','[{"place": 0, "move": "3", "grade": "best", "other": "3", "points": 0, "theme": null, "reason": "", "options": [{"move": "3", "gain": 0}, {"move": "2", "gain": -8}, {"move": "1", "gain": -11}, {"move": "4", "gain": -12}, {"move": "5", "gain": -38}, {"move": "6", "gain": -65}]}, {"place": 4, "move": "D2", "grade": "fine", "other": "CJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "CJ", "gain": 3}, {"move": "CQ", "gain": 3}, {"move": "D9", "gain": 0}, {"move": "D2", "gain": 0}, {"move": "D7", "gain": 0}, {"move": "H9", "gain": 0}]}, {"place": 11, "move": "DK", "grade": "best", "other": "DK", "points": 0, "theme": null, "reason": "", "options": [{"move": "DK", "gain": 0}, {"move": "D7", "gain": -34}, {"move": "D9", "gain": -38}]}, {"place": 12, "move": "D7", "grade": "best", "other": "D7", "points": 0, "theme": null, "reason": "", "options": [{"move": "D7", "gain": 0}, {"move": "CJ", "gain": -1}, {"move": "CQ", "gain": -1}, {"move": "D9", "gain": -2}, {"move": "H9", "gain": -5}, {"move": "HT", "gain": -5}]}, {"place": 19, "move": "H9", "grade": "best", "other": "H9", "points": 0, "theme": null, "reason": "", "options": [{"move": "H9", "gain": 0}, {"move": "HT", "gain": 0}, {"move": "HJ", "gain": 0}]}, {"place": 21, "move": "HT", "grade": "best", "other": "HT", "points": 0, "theme": null, "reason": "", "options": [{"move": "HT", "gain": 0}, {"move": "HJ", "gain": 0}]}, {"place": 25, "move": "CJ", "grade": "best", "other": "CJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "CJ", "gain": 0}, {"move": "CQ", "gain": 0}]}, {"place": 37, "move": "ST", "grade": "fine", "other": "S4", "points": 0, "theme": null, "reason": "", "options": [{"move": "S4", "gain": 2}, {"move": "S6", "gain": 2}, {"move": "ST", "gain": 0}, {"move": "D9", "gain": -3}, {"move": "SQ", "gain": -7}]}, {"place": 40, "move": "S4", "grade": "best", "other": "S4", "points": 0, "theme": null, "reason": "", "options": [{"move": "S4", "gain": 0}, {"move": "S6", "gain": 0}, {"move": "SQ", "gain": -13}, {"move": "D9", "gain": -20}]}, {"place": 45, "move": "S6", "grade": "fine", "other": "D9", "points": 0, "theme": null, "reason": "", "options": [{"move": "D9", "gain": 1}, {"move": "S6", "gain": 0}, {"move": "SQ", "gain": -16}]}]',0,'','5b5c9ef8f058421a5f87c967c10b49b8');
INSERT INTO "review_analysis" VALUES(2,'2026-12-25 17:21:56.916890','2026-12-25 17:22:11.918445',0,0,NULL,'[]',0,'','5b5c9ef8f058421a5f87c967c10b49b8');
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',36);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',5);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',23);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',81);
INSERT INTO "sqlite_sequence" VALUES('auth_group',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user',2);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',1);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',16);
INSERT INTO "sqlite_sequence" VALUES('content_section',5);
INSERT INTO "sqlite_sequence" VALUES('content_question',13);
INSERT INTO "sqlite_sequence" VALUES('content_relatedgame',9);
INSERT INTO "sqlite_sequence" VALUES('game_round',36);
INSERT INTO "sqlite_sequence" VALUES('game_dailyseed',4);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('content_version',5);
COMMIT;
