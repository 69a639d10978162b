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
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$B3xtgIF7mLw6GzzxVQgVoO$NlbGu3MtYUC4qt8aCAAXjcwXn7+3BqglutkQauarWmo=','2026-12-25 19:53:03.078951',1,'chef','','',1,1,'2026-12-25 19:53:02.841620','');
INSERT INTO "auth_user" VALUES(2,'pbkdf2_sha256$1000000$nlcHwaPJu2gNctEXcmYCWx$5dbUZIjVz3YicDuZPgqSNx2piMoK42ybeYgBavmMtxA=',NULL,0,'redaktoer','','',1,1,'2026-12-25 19:53:03.080137','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,2,1);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_user_permissions" VALUES(1,2,64);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
INSERT INTO "axes_accessattempt" VALUES(1,'<unknown>',NULL,'redaktoer','<unknown>','/admin/login/','2026-12-25 19:53:03.545262','','username=********************
password=********************',1);
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "content_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "question" varchar(160) NOT NULL, "answer" text NOT NULL);
INSERT INTO "content_question" VALUES(1,10,1,'2026-12-25 19:52:47.555785','Er det gratis at spille?','Ja, helt gratis. Der er ingen reklamer, du skal hverken oprette en konto eller hente noget, og der spilles ikke om penge.');
INSERT INTO "content_question" VALUES(2,20,1,'2026-12-25 19:52:47.555965','Hvordan byder jeg?','Tæl, hvor mange stik du regner med at tage. Vælg tallet med minus og plus, og tryk på **Byd**. Du byder én gang i hver runde, fra 0 til 13, og dit og Milles bud er tilsammen jeres kontrakt. Er du i tvivl, så tryk på **Tip**, eller læs vores [gode råd](/hjaelp/strategi/).');
INSERT INTO "content_question" VALUES(3,30,1,'2026-12-25 19:53:03.564233','Hvad er nul?','Rettet af os.');
INSERT INTO "content_question" VALUES(4,40,1,'2026-12-25 19:52:47.556139','Hvad er poser?','Poser er de stik, I tager ud over jeres kontrakt, og de stik, man tager efter at have budt nul. De giver 1 point hver, men hober sig op fra runde til runde. Hver gang I har samlet 10, koster det 100 point, og resten går videre.');
INSERT INTO "content_question" VALUES(5,50,1,'2026-12-25 19:52:47.556220','Hvornår må jeg spille spar ud?','Når spar er brudt, altså når nogen har lagt en spar i et stik, hvor en anden farve var spillet ud. Inden da må du kun spille spar ud, hvis du ikke har andet på hånden. Du må altid trumfe, når du ikke kan bekende kulør.');
INSERT INTO "content_question" VALUES(6,60,1,'2026-12-25 19:52:47.556299','Hvem vinder et stik?','Den, der har lagt den højeste spar. Er der ingen spar i stikket, vinder det højeste kort i den farve, der blev spillet ud. Vinderen spiller ud til næste stik.');
INSERT INTO "content_question" VALUES(7,70,1,'2026-12-25 19:52:47.556378','Hvordan vinder man kampen?','Ved at være det første par, der har mindst 500 point efter en runde, eller 300 i en kort kamp. Kommer begge par i mål på én gang, vinder parret med flest point. Står det lige, spilles der en runde mere.');
INSERT INTO "content_question" VALUES(8,80,1,'2026-12-25 19:52:47.556457','Hvad er forskellen på Let, Mellem og Svær?','Let spiller enkelt og lægger af og til et tilfældigt kort. Mellem følger gode tommelfingerregler. Svær prøver sine muligheder af på mange tænkte fordelinger af kortene, før det vælger. Mille spiller altid på samme niveau som modstanderne. Læs mere om [de tre niveauer](/hjaelp/niveauer/).');
INSERT INTO "content_question" VALUES(9,90,1,'2026-12-25 19:52:47.556536','Kan computeren se mine kort?','Nej, og det gælder også Mille. Hver computerspiller kender kun sin egen hånd, buddene, de spillede kort og stillingen. Kortene ligger desuden fast, før du byder, og det kan du selv tjekke under [Fair kortgivning](/fair-kortgivning/).');
INSERT INTO "content_question" VALUES(10,100,1,'2026-12-25 19:52:47.556615','Hvad er Dagens kamp?','En kamp til 300 på Mellem, hvor alle får de samme kort. Dit første forsøg tæller, og bagefter kan du se, hvordan du klarede dig i forhold til de andre. [Dagens kamp](/dagens-kamp/) skifter ved midnat dansk tid.');
INSERT INTO "content_question" VALUES(11,110,1,'2026-12-25 19:52:47.556693','Bliver min kamp gemt?','Ja, hvert bud og hvert kort gemmes med det samme. Vi kender dig på en cookie, så du fortsætter, hvor du slap, når du bruger den samme browser. Vil du spille videre på en anden enhed, kan du lave en kode under [Mine data](/mine-data/).');
INSERT INTO "content_question" VALUES(12,120,1,'2026-12-25 19:52:47.556769','Kan jeg spille mod mine venner?','Ikke ved samme bord, for her spiller du altid med og mod computeren. Men I kan hver især spille Dagens kamp og dele jeres resultater. Så viser det sig, hvem der fik mest ud af de samme kort.');
INSERT INTO "content_question" VALUES(13,30,0,'2026-12-25 19:53:03.570403','En kladde?','Rettet af os.');
CREATE TABLE "content_relatedgame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "name" varchar(60) NOT NULL, "description" text NOT NULL, "address" varchar(500) NOT NULL, "on_front" bool NOT NULL);
INSERT INTO "content_relatedgame" VALUES(1,10,1,'2026-12-25 19:52:47.556921','Whist','Stamfaderen til Spades: fire spillere, 13 stik og en makker, du må stole på.','',1);
INSERT INTO "content_relatedgame" VALUES(2,20,1,'2026-12-25 19:52:47.557071','Spar dame','Her gælder det om at undgå stik, og frem for alt om ikke at ende med spar dame.','',1);
INSERT INTO "content_relatedgame" VALUES(3,30,1,'2026-12-25 19:52:47.557166','Hjerterfri','Hver hjerter giver strafpoint, så den, der er god til at byde nul, har et forspring.','',1);
INSERT INTO "content_relatedgame" VALUES(4,40,1,'2026-12-25 19:52:47.557250','Bridge','Den store slægtning, hvor parrene melder om både trumf og kontrakt, og én hånd lægges åbent på bordet.','',0);
INSERT INTO "content_relatedgame" VALUES(5,50,1,'2026-12-25 19:52:47.557334','Piratwhist','Alle spiller for sig selv og skal ramme deres bud præcist, mens antallet af kort skifter fra runde til runde.','',0);
INSERT INTO "content_relatedgame" VALUES(6,60,1,'2026-12-25 19:52:47.557416','Agurk','Et dansk stikspil, hvor kun det sidste stik betyder noget, og det vil ingen have.','',0);
INSERT INTO "content_relatedgame" VALUES(7,70,1,'2026-12-25 19:52:47.557498','L''hombre','Et gammelt spansk stikspil for tre med 40 kort, som stadig har trofaste spillere i Danmark.','',0);
INSERT INTO "content_relatedgame" VALUES(8,80,1,'2026-12-25 19:52:47.557579','Skat','Tysklands store stikspil, som også spilles i Sønderjylland. Én spiller står alene mod de to andre.','',0);
INSERT INTO "content_relatedgame" VALUES(9,5,1,'2026-12-25 19:53:03.608711','Rommy','Vores eget.','https://rommy.example/',1);
CREATE TABLE "content_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "published" bool NOT NULL, "changed_at" datetime NOT NULL, "title" varchar(80) NOT NULL, "label" varchar(24) NOT NULL, "slug" varchar(60) NOT NULL UNIQUE, "description" varchar(160) NOT NULL, "intro" text NOT NULL, "body" text NOT NULL);
INSERT INTO "content_section" VALUES(1,10,1,'2026-12-25 19:52:47.554737','Reglerne i Spades','Regler','regler','Byd på dine stik, og hold, hvad du lover. Her er reglerne for Spades med eksempler på stik, nul, poser og point.','Spades er et stikspil for fire, hvor man spiller sammen to og to. Din makker hedder Mille, og I er oppe mod Oskar og Freja. Kort fortalt går det ud på tre ting:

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
INSERT INTO "content_section" VALUES(2,20,1,'2026-12-25 19:52:47.555166','Sådan spiller du','Sådan spiller du','saadan-spiller-du','Byd og spil med finger, mus eller tastatur, og få mest ud af Tip, Fortryd, Dagens kamp og Gennemgang.','Kortene er givet, så du kan gå lige til [bordet](/). Vælg dit bud med minus og plus, og tryk på **Byd**. Når det er din tur, lyser de kort op, som du må spille. Tryk på et af dem, eller træk det op på bordet.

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
INSERT INTO "content_section" VALUES(3,30,1,'2026-12-25 19:52:47.555310','De tre niveauer','Niveauer','niveauer','Lær spillet på Let, få en jævnbyrdig kamp på Mellem, og bliv udfordret på Svær. Ingen af dem kigger i dine kort.','Niveauet gælder alle tre computerspillere, også din makker Mille. Skruer du op, får du altså både skrappere modstandere og en klogere makker.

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
INSERT INTO "content_section" VALUES(4,40,1,'2026-12-25 19:52:47.555487','Strategi og gode råd','Strategi','strategi','Lær at tælle dine stik, vinde dem billigt, styre uden om poserne og få et nul helt hjem.','Et godt bud er det halve af arbejdet. Et es er næsten altid et stik, og en konge med et lille kort ved siden af er det tit. Hver spar ud over de tre første giver som regel også et stik.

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
INSERT INTO "content_version" VALUES(1,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Et bud p\u00e5 0, hvor du lover ikke at tage et eneste stik. Det giver 100 point, hvis det lykkes, og koster 100, hvis det ikke g\u00f8r. Din makkers bud g\u00f8res op for sig, og dine stik t\u00e6ller ikke med i det."}','2026-12-25 19:52:47.556058',NULL);
INSERT INTO "content_version" VALUES(2,'Question',3,'Hvad er nul?','{"position": 30, "published": true, "question": "Hvad er nul?", "answer": "Rettet af os."}','2026-12-25 19:53:03.564233',1);
INSERT INTO "content_version" VALUES(3,'Question',13,'En kladde?','{"position": 30, "published": false, "question": "En kladde?", "answer": "Rettet af os."}','2026-12-25 19:53:03.570403',1);
INSERT INTO "content_version" VALUES(4,'Section',5,'Historien om Spades','{"position": 50, "published": true, "title": "Historien om Spades", "label": "Historie", "slug": "historie", "description": "Fra Midtvesten i 1930''erne til kaserner og kollegier: S\u00e5dan blev Spades et af USA''s store kortspil.", "intro": "Spades betyder ganske enkelt spar. Spillet dukkede op i det amerikanske Midtvesten sidst i 1930''erne som en enklere sl\u00e6gtning til whist og bridge. Under Anden Verdenskrig tog soldaterne det med sig ud i verden, og bagefter slog det an blandt amerikanske studerende.", "body": "## Begyndelsen i Cincinnati\n\nIngen ved med sikkerhed, hvem der spillede den f\u00f8rste runde. Bridgeforfatteren George Coffin sporede spillet til Cincinnati i Ohio i \u00e5rene 1937 til 1939.\n\nSl\u00e6gtskabet er let at se. Makkerparrene, de 13 stik og pligten til at bekende kul\u00f8r kendes fra whist, og ligesom i bridge skal man p\u00e5 forh\u00e5nd sige, hvad man kan klare. Men i Spades er trumfen altid den samme, og hver spiller byder kun \u00e9n gang. Derfor kan det l\u00e6res p\u00e5 f\u00e5 minutter.\n\n## Fra kaserne til kollegium\n\nSpillet passede godt til soldaterlivet: Det kr\u00e6ver kun et spil kort, og en runde er hurtigt overst\u00e5et. Krigen bragte folk fra hele USA sammen, og da de kom hjem, fulgte Spades med, ikke mindst til universiteterne.\n\n## Hvorfor hedder det poser?\n\nHvis ekstra stik var gratis, kunne man byde alt for lavt og aldrig l\u00f8be en risiko. P\u00e5 engelsk kaldes det *sandbagging* at stille sig svagere an, end man er, og de ekstra stik hedder *bags*, alts\u00e5 poser. Straffen for 10 poser er til for at g\u00f8re det dyrt at byde for lavt med vilje.\n\n## Husregler\n\nSom de fleste kortspil har Spades f\u00e5et mange husregler med tiden. En af de kendteste er blindt nul, hvor man byder nul uden at have set sine kort. Den bruger vi ikke her. Du kan se pr\u00e6cis, hvordan vi spiller, i [reglerne](/regler/)."}','2026-12-25 19:52:47.555611',NULL);
INSERT INTO "content_version" VALUES(5,'RelatedGame',9,'Rommy','{"position": 5, "published": true, "name": "Rommy", "description": "Vores eget.", "address": "https://rommy.example/", "on_front": true}','2026-12-25 19:53:03.608711',1);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
INSERT INTO "django_admin_log" VALUES(1,'3','Hvad er nul?',2,'[{"changed": {"fields": ["Svar", "seen"]}}]',2,1,'2026-12-25 19:53:03.565628');
INSERT INTO "django_admin_log" VALUES(2,'13','En kladde?',1,'[{"added": {}}]',2,1,'2026-12-25 19:53:03.571375');
INSERT INTO "django_admin_log" VALUES(3,'5','Historien om Spades',3,'',1,1,'2026-12-25 19:53:03.575612');
INSERT INTO "django_admin_log" VALUES(4,'9','Rommy',1,'[{"added": {}}]',3,1,'2026-12-25 19:53:03.610420');
INSERT INTO "django_admin_log" VALUES(5,'4','01.07.2026',1,'[{"added": {}}]',4,1,'2026-12-25 19:53:03.616952');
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
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 19:52:47.275586');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2026-12-25 19:52:47.285327');
INSERT INTO "django_migrations" VALUES(3,'admin','0001_initial','2026-12-25 19:52:47.291171');
INSERT INTO "django_migrations" VALUES(4,'admin','0002_logentry_remove_auto_add','2026-12-25 19:52:47.297595');
INSERT INTO "django_migrations" VALUES(5,'admin','0003_logentry_add_action_flag_choices','2026-12-25 19:52:47.302766');
INSERT INTO "django_migrations" VALUES(6,'contenttypes','0002_remove_content_type_name','2026-12-25 19:52:47.314820');
INSERT INTO "django_migrations" VALUES(7,'auth','0002_alter_permission_name_max_length','2026-12-25 19:52:47.321152');
INSERT INTO "django_migrations" VALUES(8,'auth','0003_alter_user_email_max_length','2026-12-25 19:52:47.327474');
INSERT INTO "django_migrations" VALUES(9,'auth','0004_alter_user_username_opts','2026-12-25 19:52:47.332526');
INSERT INTO "django_migrations" VALUES(10,'auth','0005_alter_user_last_login_null','2026-12-25 19:52:47.338501');
INSERT INTO "django_migrations" VALUES(11,'auth','0006_require_contenttypes_0002','2026-12-25 19:52:47.339704');
INSERT INTO "django_migrations" VALUES(12,'auth','0007_alter_validators_add_error_messages','2026-12-25 19:52:47.344177');
INSERT INTO "django_migrations" VALUES(13,'auth','0008_alter_user_username_max_length','2026-12-25 19:52:47.350132');
INSERT INTO "django_migrations" VALUES(14,'auth','0009_alter_user_last_name_max_length','2026-12-25 19:52:47.358747');
INSERT INTO "django_migrations" VALUES(15,'auth','0010_alter_group_name_max_length','2026-12-25 19:52:47.365199');
INSERT INTO "django_migrations" VALUES(16,'auth','0011_update_proxy_permissions','2026-12-25 19:52:47.369979');
INSERT INTO "django_migrations" VALUES(17,'auth','0012_alter_user_first_name_max_length','2026-12-25 19:52:47.376264');
INSERT INTO "django_migrations" VALUES(18,'axes','0001_initial','2026-12-25 19:52:47.379546');
INSERT INTO "django_migrations" VALUES(19,'axes','0002_auto_20151217_2044','2026-12-25 19:52:47.401304');
INSERT INTO "django_migrations" VALUES(20,'axes','0003_auto_20160322_0929','2026-12-25 19:52:47.408904');
INSERT INTO "django_migrations" VALUES(21,'axes','0004_auto_20181024_1538','2026-12-25 19:52:47.415584');
INSERT INTO "django_migrations" VALUES(22,'axes','0005_remove_accessattempt_trusted','2026-12-25 19:52:47.419851');
INSERT INTO "django_migrations" VALUES(23,'axes','0006_remove_accesslog_trusted','2026-12-25 19:52:47.424402');
INSERT INTO "django_migrations" VALUES(24,'axes','0007_alter_accessattempt_unique_together','2026-12-25 19:52:47.436838');
INSERT INTO "django_migrations" VALUES(25,'axes','0008_accessfailurelog','2026-12-25 19:52:47.440973');
INSERT INTO "django_migrations" VALUES(26,'axes','0009_add_session_hash','2026-12-25 19:52:47.512415');
INSERT INTO "django_migrations" VALUES(27,'axes','0010_accessattemptexpiration','2026-12-25 19:52:47.516487');
INSERT INTO "django_migrations" VALUES(28,'content','0001_initial','2026-12-25 19:52:47.526571');
INSERT INTO "django_migrations" VALUES(29,'content','0002_editors_group','2026-12-25 19:52:47.546201');
INSERT INTO "django_migrations" VALUES(30,'content','0003_first_texts','2026-12-25 19:52:47.557700');
INSERT INTO "django_migrations" VALUES(31,'game','0001_initial','2026-12-25 19:52:47.611490');
INSERT INTO "django_migrations" VALUES(32,'operations','0001_initial','2026-12-25 19:52:47.616747');
INSERT INTO "django_migrations" VALUES(33,'privacy','0001_initial','2026-12-25 19:52:47.622649');
INSERT INTO "django_migrations" VALUES(34,'review','0001_initial','2026-12-25 19:52:47.630263');
INSERT INTO "django_migrations" VALUES(35,'sessions','0001_initial','2026-12-25 19:52:47.633394');
INSERT INTO "django_migrations" VALUES(36,'stats','0001_initial','2026-12-25 19:52:47.635646');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('0l27wjjhk8by8xic3t98mcyx9yfwfsbb','.eJxVjMsOwiAQRf-FtSE8ZACX7vsNZGBAqgaS0q6M_65NutDtPefcFwu4rTVsIy9hJnZhkp1-t4jpkdsO6I7t1nnqbV3myHeFH3TwqVN-Xg_376DiqN8azjqjFsKB8BG9RUmyQFZGkrIlKV8gRaNV8V4hFmeliwrAOOOidmTZ-wPRGDdV:1xhBLb:Vtutdpvqdm6TCKoEwQ4W47QgRkfe0nwQm-BCAranO9Q','2100-01-01 00:00:00');
CREATE TABLE "game_dailyseed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "seed" varchar(64) NOT NULL, "locked" bool NOT NULL, "par" text NOT NULL CHECK ((JSON_VALID("par") OR "par" IS NULL)));
INSERT INTO "game_dailyseed" VALUES(1,'2026-06-01','65459897d53fbdcf6a99a9a8c1916a09bb4fd23df9d9b5893653faf14e70a1a1',1,'[[162, 50], [293, 122], [324, 194]]');
INSERT INTO "game_dailyseed" VALUES(2,'2026-05-01','8b917d142e0016f22fa9bfa299be058a307b2ebcfa11e2519df869e2a8572eb3',1,'[]');
INSERT INTO "game_dailyseed" VALUES(3,'2026-04-01','b782f9adac49702d5721ae4064ec08590573875b3e51acbe91c709719f6379ac',1,'[]');
INSERT INTO "game_dailyseed" VALUES(4,'2026-07-01','blåbærgrød med fløde på toppen',0,'[]');
CREATE TABLE "game_match" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(8) NOT NULL, "level" varchar(6) NOT NULL, "target" smallint unsigned NOT NULL CHECK ("target" >= 0), "seed" varchar(64) NOT NULL, "day" date NULL, "late" bool NOT NULL, "helped" bool NOT NULL, "status" varchar(8) NOT NULL, "round_number" integer unsigned NOT NULL CHECK ("round_number" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "player_version" integer unsigned NOT NULL CHECK ("player_version" >= 0), "created_at" datetime NOT NULL, "begun_at" datetime NULL, "moved_at" datetime NOT NULL, "finished_at" datetime NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "rounds_played" integer unsigned NOT NULL CHECK ("rounds_played" >= 0), "contracts_bid" integer unsigned NOT NULL CHECK ("contracts_bid" >= 0), "contracts_made" integer unsigned NOT NULL CHECK ("contracts_made" >= 0), "bags_taken" integer unsigned NOT NULL CHECK ("bags_taken" >= 0), "nils_bid" integer unsigned NOT NULL CHECK ("nils_bid" >= 0), "nils_made" integer unsigned NOT NULL CHECK ("nils_made" >= 0), "tricks_bid" integer unsigned NOT NULL CHECK ("tricks_bid" >= 0), "tricks_taken" integer unsigned NOT NULL CHECK ("tricks_taken" >= 0), "rounds_under_bid" integer unsigned NOT NULL CHECK ("rounds_under_bid" >= 0), "rounds_over_bid" integer unsigned NOT NULL CHECK ("rounds_over_bid" >= 0), "waiting_since" datetime NULL, "standing_in" bool NOT NULL, "hard_moves" integer unsigned NOT NULL CHECK ("hard_moves" >= 0), "hard_wait_ms" bigint unsigned NOT NULL CHECK ("hard_wait_ms" >= 0), "stand_in_moves" integer unsigned NOT NULL CHECK ("stand_in_moves" >= 0), "player_id" char(32) NOT NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "practice_of_id" bigint NULL REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "only_daily_matches_have_a_day" CHECK ((("day" IS NOT NULL AND "kind" IN ('daily', 'replay')) OR ("day" IS NULL AND "kind" IN ('ordinary', 'practice')))), CONSTRAINT "ended_matches_have_an_end" CHECK ((("finished_at" IS NULL AND "status" = 'playing') OR (NOT ("status" = 'playing') AND "finished_at" IS NOT NULL))));
INSERT INTO "game_match" VALUES('152bb74aacec35b40d067af2d90b49b8','daily','medium',300,'65459897d53fbdcf6a99a9a8c1916a09bb4fd23df9d9b5893653faf14e70a1a1','2026-06-01',0,0,'lost',8,120,120,'2026-12-25 19:52:47.823269','2026-12-25 19:52:47.824286','2026-12-25 19:52:57.212174','2026-12-25 19:52:48.708140',369,399,8,8,6,9,0,0,28,28,2,3,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('75590b1dd4b647459b02f4e598510c58','replay','medium',300,'65459897d53fbdcf6a99a9a8c1916a09bb4fd23df9d9b5893653faf14e70a1a1','2026-06-01',1,0,'playing',1,2,2,'2026-12-25 19:52:57.213785','2026-12-25 19:52:57.227572','2026-12-25 19:52:57.228159',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('a2ae368e818743b18b952b3283b87886','practice','medium',300,'65459897d53fbdcf6a99a9a8c1916a09bb4fd23df9d9b5893653faf14e70a1a1',NULL,0,0,'playing',1,16,15,'2026-12-25 19:52:57.233332','2026-12-25 19:52:57.246607','2026-12-25 19:52:57.345063',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',1);
INSERT INTO "game_match" VALUES('07901b296a4ad0f5728ff683760b4999','daily','medium',300,'8b917d142e0016f22fa9bfa299be058a307b2ebcfa11e2519df869e2a8572eb3','2026-05-01',1,0,'lost',4,59,59,'2026-12-25 19:52:57.357568','2026-12-25 19:52:57.358722','2026-12-25 19:52:57.757123','2026-12-25 19:52:57.757095',-199,339,4,4,4,11,4,1,0,0,0,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('54a8d34c129f07290fe31d3f45000000','ordinary','easy',500,'24a8c7d29cdc320a51285a2268f75df88f71b7ddb231a00c26cc4a861927c63a',NULL,0,0,'lost',6,91,91,'2026-12-25 19:52:58.068901','2026-12-25 19:52:58.082454','2026-12-25 19:52:58.930184','2026-12-25 19:52:58.922231',331,505,6,6,6,11,0,0,19,25,0,5,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('3f70e294406547cd97c57dad246d3ae6','ordinary','easy',500,'2b75fcc27e2988756e3aa2f6d7f63f09b6ff9302caab1ae34b696ebb52ec9fa9',NULL,0,0,'lost',16,241,241,'2026-12-25 19:52:58.931954','2026-12-25 19:52:58.949630','2026-12-25 19:53:01.145606','2026-12-25 19:53:01.137062',540,565,16,16,14,20,1,0,46,53,2,9,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('869316bb4a31409e8592909606ad24ad','ordinary','easy',500,'33befcd2ac394a1d00d1c365f87658a69f5137738987c6c5a02fdc1dacec58e3',NULL,0,0,'won',8,121,121,'2026-12-25 19:53:01.147266','2026-12-25 19:53:01.164304','2026-12-25 19:53:02.188229','2026-12-25 19:53:02.179260',529,173,8,8,7,9,0,0,30,32,2,4,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('8e30f1ba23b643b7b8ec9b4cbb9c6b96','ordinary','easy',500,'873232a0c548a755863c8ba9134ac041682ea5019fdcf636bb2e30d3d25c63a0',NULL,0,0,'given_up',2,17,17,'2026-12-25 19:53:02.189870','2026-12-25 19:53:02.207662','2026-12-25 19:53:02.359478','2026-12-25 19:53:02.359464',62,-60,1,1,1,2,0,0,3,3,0,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('8d41734d069f42ae812b35cbf7cff0d4','ordinary','medium',500,'da10bcd79728225ecd22607c23151214b4f23711e9677dbf5aaaff99be679bc5',NULL,0,1,'playing',2,30,30,'2026-12-25 19:53:02.361756','2026-12-25 19:53:02.384917','2026-12-25 19:53:02.653937',NULL,30,82,1,1,1,0,0,0,2,1,1,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('ff1a9593b3598be78e34e75e480b497b','daily','medium',300,'b782f9adac49702d5721ae4064ec08590573875b3e51acbe91c709719f6379ac','2026-04-01',1,0,'playing',1,1,1,'2026-12-25 19:53:02.710761','2026-12-25 19:53:02.712267','2026-12-25 19:53:02.712886',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,0,0,0,'b7ba1b40c61f43f0a3575592037bfc1e',NULL);
INSERT INTO "game_match" VALUES('977ef78c68663b4253f4d0b71f000000','ordinary','hard',500,'5013ce6fd351ad26e40c0a39533841be7efcb3a8ba7c1ff69b123b1b451f7cf6',NULL,0,0,'playing',1,10,10,'2026-12-25 19:53:02.758330','2026-12-25 19:53:02.801544','2026-12-25 19:53:02.819371',NULL,0,0,0,0,0,0,0,0,0,0,0,0,'2026-12-25 19:53:02.819362',1,6,35,3,'aac00bdff4074f0585ea85c756216090',NULL);
INSERT INTO "game_match" VALUES('731c001bd5703e8f56199ec2e6000000','ordinary','hard',500,'a1a2d9136308ce9e978483641f513952e051ff85b074e24e04bf6986a5935132',NULL,0,1,'playing',1,2,1,'2026-12-25 19:53:02.830607',NULL,'2026-12-25 19:53:02.836198',NULL,0,0,0,0,0,0,0,0,0,0,0,0,NULL,0,1,4,0,'e8af2dfe581e4ddb9b523c771dff2e6d',NULL);
CREATE TABLE "game_player" ("id" char(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "merged_into_id" char(32) NULL REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_player" VALUES('b7ba1b40c61f43f0a3575592037bfc1e','2026-12-25 19:52:47.827203',NULL);
INSERT INTO "game_player" VALUES('6109510e15c94b688ad1e46161b1c8f1','2026-12-25 19:53:02.713253','b7ba1b40c61f43f0a3575592037bfc1e');
INSERT INTO "game_player" VALUES('aac00bdff4074f0585ea85c756216090','2026-12-25 19:53:02.760356',NULL);
INSERT INTO "game_player" VALUES('e8af2dfe581e4ddb9b523c771dff2e6d','2026-12-25 19:53:02.831865',NULL);
CREATE TABLE "game_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "dealer" smallint unsigned NOT NULL CHECK ("dealer" >= 0), "deal" varchar(155) NOT NULL, "moves" varchar(170) NOT NULL, "score_us" integer NOT NULL, "score_them" integer NOT NULL, "bags_us" smallint unsigned NOT NULL CHECK ("bags_us" >= 0), "bags_them" smallint unsigned NOT NULL CHECK ("bags_them" >= 0), "closed" bool NOT NULL, "undone" text NOT NULL, "stand_ins" varchar(170) NOT NULL, "tip_asked_at" datetime NULL, "tip_move" varchar(2) NOT NULL, "tip_reason" text NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_round_a_number" UNIQUE ("match_id", "number"));
INSERT INTO "game_round" VALUES(1,1,2,'C5 D2 D4 H2 H3 H4 H7 HJ HQ HK S2 S4 SJ C3 C8 CJ CK D5 D6 D7 DK H5 H6 H9 S8 SA C2 C4 CT CA D3 DA H8 S6 S7 S9 ST SQ SK C6 C7 C9 CQ D8 D9 DT DJ DQ HT HA S3 S5','2 3 2 5 D8 D4 DK DA D3 D9 D2 D5 HA H2 H5 H8 HT HJ H6 C4 C5 C8 CA C6 C2 C7 S2 C3 S4 S8 SQ S3 CT C9 SJ CJ HQ H9 S6 CQ S7 S5 H3 SA CK S9 DT H4 ST DJ H7 D6 SK DQ HK D7',0,0,0,0,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(2,2,3,'CJ D4 D6 DJ DA H3 H4 H6 HQ HK S4 S5 SK C7 C9 CT D2 DT DQ H5 H7 H9 S3 S6 ST SJ C3 C5 C8 CK CA D3 D7 D8 H2 H8 HT S2 S8 C2 C4 C6 CQ D5 D9 DK HJ HA S7 S9 SQ SA','3 2 0 5 DA DT D7 D9 CJ C9 C8 CQ C4 S4 C7 CK HQ H9 H8 HA HJ H3 H7 HT D5 DJ DQ D8 D2 D3 DK D4 C6 S5 CT C3 H6 H5 H2 S7 S9 SK ST S8 H4 S3 C5 C2 S6 S2 SQ D6 SA HK SJ CA',82,-40,2,0,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(3,3,0,'C2 C6 CJ CK H3 H6 HT HJ HQ HK S4 SQ SK C3 C4 CQ D2 D3 D6 D7 D9 H4 S5 S6 S8 SJ C7 C8 C9 CT D4 DJ DK H2 H7 H9 S2 S3 S9 C5 CA D5 D8 DT DQ DA H5 H8 HA S7 ST SA','2 1 5 4 H4 H7 HA H3 H5 HT S5 H2 D6 DJ DA S4 C2 C3 C7 CA H8 HJ S6 H9 C4 C8 C5 C6 DK D5 CJ D7 D4 D8 SQ D2 CK CQ C9 S7 SA SK S8 S2 DT H6 D3 S3 S9 ST HQ SJ D9 CT DQ HK',213,32,3,2,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(4,4,1,'C4 C5 C6 CT CJ D7 DA H2 H5 HJ HQ HA S3 C2 C7 C8 C9 CQ CK CA D5 H3 S4 S8 S9 SJ D2 D3 D4 D6 D8 H4 H7 HT S2 S7 ST SK SA C3 D9 DT DJ DQ DK H6 H8 H9 HK S5 S6 SQ','4 3 2 3 D6 D9 DA D5 D7 H3 D8 DT C3 C4 CQ S2 D2 DJ S3 S4 CK S7 SQ C5 DQ H2 S8 D3 CA H4 H6 C6 C2 H7 S5 CT H8 HA S9 HT C7 D4 S6 CJ H9 H5 C8 SK ST HK HJ SJ C9 SA DK HQ',263,103,3,3,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(5,5,2,'C2 C5 C7 DK DA H3 H4 H9 HK S3 S4 S6 S8 C3 C6 CT CK D4 D5 DJ HJ HQ HA S7 SJ SA C8 CQ D7 D8 D9 DT DQ H2 H5 H6 H8 HT SK C4 C9 CJ CA D2 D3 D6 H7 S2 S5 S9 ST SQ','4 3 4 1 H7 H9 HA H2 HJ H5 S5 H3 S2 S3 SA SK HQ H6 S9 H4 CA C7 C3 C8 C4 C5 CK CQ C6 H8 CJ C2 C9 S4 CT HT DK D4 D7 D6 DA D5 D8 D2 HK DJ D9 ST D3 S8 SJ DT S7 DQ SQ S6',203,166,3,6,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(6,6,3,'CT D7 H2 H3 H5 H7 HQ S2 S4 S6 S8 ST SA C2 C3 C4 CJ CQ D2 D4 D5 D6 DT H8 HA SK C7 C8 C9 CA D3 D9 DA H6 H9 S5 S7 S9 SQ C5 C6 CK D8 DJ DQ DK H4 HT HJ HK S3 SJ','5 2 3 2 CT C2 CA C5 C7 CK S4 C3 D7 DT DA D8 C8 C6 S6 C4 H5 HA H6 H4 H8 H9 HK H2 DJ S2 D4 D3 SA SK S5 S3 HQ D2 D9 HT H3 D5 S9 HJ C9 SJ H7 CJ DQ S8 D6 S7 ST CQ SQ DK',163,248,3,8,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(7,7,0,'D4 D6 D8 D9 H4 H6 H7 H9 HQ S4 S5 SJ SQ C3 CQ CK D5 DJ DQ H2 H3 HA S2 S8 S9 SA C5 C6 C7 C8 CT CJ CA D2 DK DA HT HJ S3 C2 C4 C9 D3 D7 DT H5 H8 HK S6 S7 ST SK','4 2 2 3 C3 CA C9 D6 C5 C2 S4 CQ H4 HA HT H8 SA S3 S6 S5 D5 DK D7 D4 DA D3 D8 DJ C6 C4 D9 CK S2 D2 SK SJ HK H6 H2 HJ H5 H7 H3 C7 SQ S8 C8 S7 H9 S9 CT DT DQ CJ ST HQ',245,208,5,8,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(8,8,1,'C6 CQ CK D5 D6 D9 DK H7 HK S2 SJ SQ SA C4 C8 D4 DT H2 H6 H8 HT HJ HA S5 S6 S9 C3 C5 C7 CJ D3 D7 D8 DJ DQ HQ S3 S7 ST C2 C9 CT CA D2 DA H3 H4 H5 H9 S4 S8 SK','2 3 5 0 C3 CA CQ C8 DA D5 DT D7 C9 C6 C4 CJ C5 CT CK D4 H7 H6 HQ H3 D3 D2 D6 HA HK HT C7 H4 D9 HJ DJ S4 C2 DK H8 S3 S7 SK SA S9 S2 S5 ST S8 D8 H5 SJ S6 SQ H2 DQ H9',296,269,6,9,0,'','',NULL,'','','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "game_round" VALUES(9,1,2,'C5 D2 D4 H2 H3 H4 H7 HJ HQ HK S2 S4 SJ C3 C8 CJ CK D5 D6 D7 DK H5 H6 H9 S8 SA C2 C4 CT CA D3 DA H8 S6 S7 S9 ST SQ SK C6 C7 C9 CQ D8 D9 DT DJ DQ HT HA S3 S5','2 0 3 6 C6',0,0,0,0,0,'','',NULL,'','','75590b1dd4b647459b02f4e598510c58');
INSERT INTO "game_round" VALUES(10,1,2,'C5 D2 D4 H2 H3 H4 H7 HJ HQ HK S2 S4 SJ C3 C8 CJ CK D5 D6 D7 DK H5 H6 H9 S8 SA C2 C4 CT CA D3 DA H8 S6 S7 S9 ST SQ SK C6 C7 C9 CQ D8 D9 DT DJ DQ HT HA S3 S5','2 0 3 6 C6 C5 CK CA DA D8 D4 D5 H8 HT H7 H5 C7 D2 CJ C2 H6 S6 HA HJ CT CQ HQ C3 D9 HK DK D3 H9 S7 C9 H2 SQ S5 SJ SA S8 S9 S3 S2 ST DT S4 C8 SK DJ H3 D6 C4 DQ H4 D7',0,0,0,0,1,'','',NULL,'','','a2ae368e818743b18b952b3283b87886');
INSERT INTO "game_round" VALUES(11,1,2,'C3 C5 C6 C8 C9 CQ D4 D6 H5 HQ S4 S7 ST C2 CJ CA D2 D3 D5 D7 DA H4 H6 H8 S2 SA C7 CK D8 DT DJ DK H3 H7 HJ S5 S6 S8 SJ C4 CT D9 DQ H2 H9 HT HK HA S3 S9 SQ SK','5 0 3 3 C4 C3 CA C7 H4 HJ HK HQ CT C5 CJ CK DK D9 D6 DA C2 S5 S9 C6 H2 H5 H8 H3 H6 H7 H9 D4 S3 S4 S2 S6 D8 DQ C8 D2 SQ ST SA S8 D3 DT HT C9 DJ HA CQ D5 SJ SK S7 D7',0,0,0,0,0,'','',NULL,'','','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "game_round" VALUES(12,2,3,'C3 C4 CT D4 D9 DT H2 HA S5 S8 S9 SQ SK C2 C5 C6 D5 D7 D8 DA H4 H7 H8 S3 S4 S6 C7 CK CA D3 D6 DQ H3 H5 H9 HJ HQ S2 S7 C8 C9 CJ CQ D2 DJ DK H6 HT HK ST SJ SA','0 0 3 5 C3 C2 C7 C8 CJ CT C5 CK CA C9 C4 C6 HJ HK H2 H7 CQ HA DA S2 HQ H6 D9 H8 H5 HT DT H4 DK D4 D7 D3 SA SQ S6 S7 ST S5 S3 D6 DJ SK D5 DQ S8 S4 H3 SJ D2 S9 D8 H9',131,81,1,1,0,'','',NULL,'','','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "game_round" VALUES(13,3,0,'C5 C8 CA DT DA H4 HT HJ HQ HK S4 S7 SK C7 CJ CQ D3 D7 D8 D9 DJ H6 H7 H9 HA S5 C3 C4 C9 D2 D5 D6 DQ H2 H5 S3 ST SJ SQ C2 C6 CT CK D4 DK H3 H8 S2 S6 S8 S9 SA','1 2 4 0 D3 DQ DK DT D4 DA D7 D2 H4 HA H5 H8 D8 D5 H3 S4 S7 S5 ST SA C6 C5 CJ C9 D9 D6 CT SK CA C7 C3 C2 HT H6 H2 S2 S6 HJ CQ SJ S3 S8 HQ H7 S9 HK DJ SQ C4 CK C8 H9',64,233,4,3,0,'','',NULL,'','','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "game_round" VALUES(14,4,1,'C2 C3 CQ CK D8 DK H2 H8 S3 S4 S7 S8 SA C5 C9 D4 D7 DT DA H6 HT HQ S2 S6 ST SQ C4 C6 CT CJ D2 D3 D9 DJ H9 HJ HK S5 SJ C7 C8 CA D5 D6 DQ H3 H4 H5 H7 HA S9 SK','1 3 0 2 HK HA H8 HT H3 H2 HQ H9 H6 HJ H4 DK DJ D5 D8 DA D4 D9 DQ CQ C7 C2 C9 C4 C5 CT C8 C3 D2 D6 CK D7 DT D3 CA SA S7 S6 S5 SK S9 S3 S2 SJ C6 H5 S4 ST SQ CJ H7 S8',-12,285,8,5,0,'','',NULL,'','','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "game_round" VALUES(15,1,2,'C5 CT CQ CA DA H2 H7 HT HJ HK S3 SQ SK C4 C6 C7 CJ CK D2 DJ H4 H8 S6 S7 S8 S9 C2 C9 D7 D8 DK H6 H9 HA S2 S4 ST SJ SA C3 C8 D3 D4 D5 D6 D9 DT DQ H3 H5 HQ S5','0 5 2 5 C3 CA C4 C2 H2 H8 HA HQ H6 H5 HT H4 C5 CK C9 C8 CJ S2 DQ CT SA S5 S3 S6 D7 D6 DA D2 CQ C6 D8 DT H7 S9 H9 H3 S8 SJ D9 SQ SK S7 S4 D5 HJ DJ DK D4 HK C7 ST D3',0,0,0,0,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(16,2,3,'C3 CJ D2 D3 D6 H3 H4 HT HQ S8 S9 SK SA C6 CT CQ D4 DT DQ DA H7 H8 HK S2 S6 SQ C2 C4 C5 C7 C9 D7 DJ H6 H9 HJ S3 S7 SJ C8 CK CA D5 D8 D9 DK H2 H5 HA S4 S5 ST','3 2 1 4 H3 HK H6 H2 DA D7 D9 D6 D4 DJ DK D2 C8 C3 C6 C9 C2 CK CJ CT CA D3 CQ C4 HA H4 H7 H9 D5 S8 DQ S7 HT H8 HJ H5 C5 D8 HQ DT C7 S4 SK SQ S9 S6 S3 S5 SA S2 SJ ST',101,120,1,0,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(17,3,0,'C4 CT CJ CK D4 D6 D8 H3 H6 H7 HK S6 SA C2 C3 C5 C6 C8 D3 D7 D9 DQ H8 H9 HA S7 C9 D2 D5 DT DJ DK H5 HJ S2 S4 S9 ST SJ C7 CQ CA DA H2 H4 HT HQ S3 S5 S8 SQ SK','1 3 5 2 HA H5 H2 H6 C2 C9 CA C4 DA D8 D3 D2 H4 HK H8 HJ CK C3 DJ CQ D6 DQ DK S3 HT H3 H9 S2 DT S5 D4 D7 HQ H7 C5 S4 D5 S8 SA D9 CT C6 S9 C7 ST SK S6 S7 SQ CJ C8 SJ',144,180,4,0,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(18,4,1,'C7 CT D3 D5 D9 DQ DA H5 H7 S2 SJ SQ SA C2 C4 C6 D4 D6 DJ DK H9 HQ S4 S5 ST SK C3 CJ CA D8 H2 H3 HT HJ HK HA S6 S7 S9 C5 C8 C9 CQ CK D2 D7 DT H4 H6 H8 S3 S8','3 0 4 3 HK H8 H7 H9 CA CK C7 C2 HA H6 H5 HQ HT H4 SJ SK ST S6 S8 SQ D5 DK D8 DT S5 S9 S3 S2 H2 CQ CT S4 DJ S7 D7 D3 C3 C5 D9 C6 D6 H3 D2 DQ SA C4 CJ C9 DA D4 HJ C8',195,241,5,1,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(19,5,2,'C2 CA D2 D3 D8 H3 H7 HT S2 S3 S6 S9 SQ C5 C6 CT D4 D5 D7 DJ DQ DK HK S5 S8 SJ C4 C7 C8 CJ CQ D6 D9 DT H4 H5 HQ S4 SK C3 C9 CK DA H2 H6 H8 H9 HJ HA S7 ST SA','4 3 1 1 DA D8 DK D6 HA H3 HK H4 H2 H7 S5 H5 DQ D9 C3 D2 DJ DT H6 D3 D4 S4 CK HT HQ HJ C2 CT C4 C9 CA C6 S9 S8 SK ST C7 H9 S2 C5 SQ SJ CQ S7 S3 D7 CJ SA H8 S6 D5 C8',267,372,7,2,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(20,6,3,'C3 C6 C8 C9 CQ CA DJ DQ H5 H7 HK S5 S9 CT CJ CK D9 DT H4 HA S2 S4 ST SJ SQ SK C5 C7 D2 D4 D5 D6 D7 D8 DK DA H3 HJ S6 C2 C4 D3 H2 H6 H8 H9 HT HQ S3 S7 S8 SA','2 6 0 2 CA CT C7 C2 CQ CK C5 C4 CJ DA H2 C3 HA HJ H6 H5 H4 H3 H8 HK C6 S2 DK D3 D9 D8 H9 DJ C8 S4 D7 S7 HT H7 DT D6 HQ S5 ST S6 SJ D5 S3 S9 SQ D4 SA C9 S8 DQ SK D2',210,423,0,3,0,'','',NULL,'','','54a8d34c129f07290fe31d3f45000000');
INSERT INTO "game_round" VALUES(21,1,0,'C4 CT CK D2 D6 D7 H7 HJ HK S5 S9 SK SA C2 C3 C7 C9 D8 DJ DQ H8 HA S2 S3 SJ SQ C8 CQ D3 D4 H3 H5 H6 H9 S4 S6 S7 S8 ST C5 C6 CJ CA D5 D9 DT DK DA H2 H4 HT HQ','2 2 3 4 HA H3 H2 H7 C2 CQ CA C4 DK D6 D8 D3 DA D7 DJ D4 H4 HK H8 H5 D2 DQ S4 D5 H6 HQ HJ C3 C5 CK C9 C8 CT C7 H9 C6 S5 S2 S6 CJ S7 DT SK SQ S9 S3 S8 HT SA SJ ST D9',0,0,0,0,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(22,2,1,'C4 C8 CT D5 DT DQ H2 H5 H7 HT S5 ST SK C2 C3 CA H3 H9 HJ HQ HA S4 S7 S9 SJ SA C5 C7 CJ CK D3 D4 D6 D8 DA H4 H8 S2 S8 C6 C9 CQ D2 D7 D9 DJ DK H6 HK S3 S6 SQ','2 2 2 5 H8 H6 HT HJ CA C5 C6 C8 HA H4 HK H2 H3 S2 S3 H5 D2 D5 C2 D3 C4 C3 C7 C9 D7 DT S4 D4 H9 S8 SQ H7 D9 DQ HQ D6 S5 S7 D8 S6 S9 CJ DK ST CT SJ CK CQ SA DA DJ SK',62,50,2,0,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(23,3,2,'C7 CJ CQ CA D9 DT H4 H7 HA S3 ST SJ SQ C2 C4 C6 D7 D8 DK DA H2 S2 S4 S8 S9 SA C8 D2 D4 D5 DJ H3 H5 HJ HQ HK S5 S6 SK C3 C5 C9 CT CK D3 D6 DQ H6 H8 H9 HT S7','1 5 5 2 C3 CA C2 C8 C7 C4 D2 C9 CK CJ C6 S5 H3 HT HA H2 CQ S2 S6 C5 HJ H9 H4 S4 DK D4 D3 D9 DA D5 D6 DT D8 DJ DQ S3 ST SA SK S7 D7 H5 H6 SJ SQ S8 HQ H8 H7 S9 HK CT',22,123,2,3,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(24,4,3,'C2 D9 DQ DA H4 H5 H6 HT HK S2 S8 S9 SK CQ CK D3 D4 D5 H7 H8 H9 HJ HQ S6 ST SQ C4 C5 C6 C7 C8 C9 D2 D7 H2 H3 HA S5 SJ C3 CT CJ CA D6 D8 DT DJ DK S3 S4 S7 SA','4 1 1 4 H4 HQ HA S3 CA C2 CQ C4 SA S2 S6 S5 S7 S8 SQ SJ CK C5 C3 S9 SK ST D2 S4 HK H7 H2 D6 DA D3 D7 D8 H5 HJ H3 CT H9 C6 DK HT H6 H8 C9 CJ D5 C8 DT D9 DJ DQ D4 C7',92,183,2,3,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(25,5,0,'C2 C5 CJ D3 D4 D8 D9 DT DQ H5 HJ HK SA C3 C4 C7 CQ CK D6 D7 DJ HQ S2 S5 SJ SQ C8 C9 CT CA DK H3 H4 H7 S3 S7 S9 ST SK C6 D2 D5 DA H2 H6 H8 H9 HT HA S4 S6 S8','2 4 2 2 C3 CA C6 C5 DK DA D3 D6 HA H5 HQ H3 D2 DQ D7 H4 HJ S2 H7 H2 C7 C9 S4 C2 D5 D8 DJ S3 C8 HT CJ CK C4 CT S6 SA D4 CQ S7 H9 S9 S8 D9 S5 ST H8 HK SJ SQ SK H6 DT',143,235,3,5,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(26,6,1,'C5 C7 CK D2 D9 DT H5 H6 H7 H8 HT S3 ST C2 C3 CT CA D5 D7 DA HK HA S5 S7 SK SA C9 CJ D3 DJ DK H2 H3 H4 S2 S4 S8 SJ SQ C4 C6 C8 CQ D4 D6 D8 DQ H9 HJ HQ S6 S9','3 1 1 7 H2 HQ H5 HK CA C9 C4 C5 CT CJ CQ CK C7 C2 D3 C8 C6 S3 C3 H3 H6 HA H4 H9 SK S2 S6 ST DA DJ D4 D2 SA S4 S9 H7 D5 DK D6 D9 S8 DQ H8 S5 SJ D8 HT S7 SQ HJ DT D7',204,277,4,7,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(27,7,2,'C3 C4 CT CJ CQ D4 D9 DJ DQ H2 HK HA SJ C5 D5 D6 D7 DT DK H3 H5 H8 S2 S8 SQ SK C2 C6 C7 CK CA D3 DA H6 H9 S3 S5 ST SA C8 C9 D2 D8 H4 H7 HT HJ HQ S4 S6 S7 S9','1 2 3 5 D2 D4 DK DA CK C8 CT C5 CA C9 C3 S2 H3 H9 H4 H2 SA S4 SJ SQ C2 S9 C4 D5 H7 HK H5 H6 HA H8 D3 HT DJ D6 C6 D8 DQ D7 C7 S6 HJ D9 DT S3 S5 S7 CJ S8 SK ST HQ CQ',246,197,6,7,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(28,8,3,'C3 C6 CT D2 D7 D9 H5 H7 H8 HQ S3 S5 SK C2 C4 CQ CA D3 D8 DT DJ H2 S6 S8 SJ SQ C5 C7 C8 CK DQ DK H6 HJ HA S2 S9 ST SA C9 CJ D4 D5 D6 DA H3 H4 H9 HT HK S4 S7','1 2 5 2 H7 H2 H6 H9 DA D2 D3 DQ H3 H5 S6 HJ CA C5 C9 C6 C2 CK CJ C3 DK D6 D7 DJ HA HK H8 CQ SA S7 S3 SQ C7 HT CT C4 S5 S8 ST S4 C8 D5 D9 DT S2 D4 SK SJ HQ D8 S9 H4',317,238,7,8,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(29,9,0,'C3 C6 C7 C9 CQ D8 DQ DK H2 H8 HJ ST SQ C2 C8 D7 D9 H3 H5 HT S2 S4 S6 S7 S9 SK C4 CT CK D2 D3 D5 DJ H4 H7 HQ HA S5 S8 C5 CJ CA D4 D6 DT DA H6 H9 HK S3 SJ SA','4 2 4 2 C2 CK CA C3 DA D8 D7 D2 D4 DQ D9 DJ DK S2 D3 D6 H3 HA H6 H8 D5 DT ST SK H5 HQ HK H2 SA SQ S6 S5 SJ C6 S4 S8 C5 CQ C8 C4 HJ HT H4 H9 C7 S7 CT CJ S9 H7 S3 C9',280,278,0,8,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(30,10,1,'C2 C6 C9 CA D4 DA H4 H7 HK S2 S5 S9 SA C3 C4 CQ D3 D7 DT DJ DQ H5 HQ S4 S6 S7 CJ CK D6 D8 D9 DK H3 H8 H9 HT S3 SQ SK C5 C7 C8 CT D2 D5 H2 H6 HJ HA S8 ST SJ','3 1 4 1 H3 HA H7 H5 D2 DA D3 D6 CA C3 CJ C5 C6 CQ CK C7 DK D5 D4 D7 D8 S8 S9 DT C2 C4 S3 C8 SK ST S5 S4 H8 HJ HK HQ C9 S6 HT CT DJ D9 H6 H4 DQ H9 H2 SA S2 S7 SQ SJ',320,359,0,9,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(31,11,2,'C4 C5 CJ D3 D9 H3 H4 H6 HK HA S3 S8 S9 C3 C6 C7 C8 CT D2 D5 DT DJ DA S5 S7 ST CQ CK CA DK H2 H5 H7 H8 HT HJ S2 S4 SA C2 C9 D4 D6 D7 D8 DQ H9 HQ S6 SJ SQ SK','2 0 1 3 C2 C4 CT CQ CA C9 CJ C3 CK S6 C5 C6 D4 D3 D2 DK SA SJ S8 S5 S4 SQ S9 S7 SK S3 ST S2 D6 D9 D5 HJ H3 DA H2 HQ D7 HK DT HT C7 H8 DQ HA C8 H7 H9 H6 DJ H5 D8 H4',393,280,3,0,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(32,12,3,'C4 C7 CJ CQ D2 D3 D9 DT DQ H6 S3 SJ SA C6 C8 D7 D8 H5 H8 H9 HA S4 S8 S9 ST SK C2 C3 C5 C9 CT CA D4 DA H2 HQ HK S2 SQ CK D5 D6 DJ DK H3 H4 H7 HT HJ S5 S6 S7','3 4 3 1 H6 H5 H2 H7 DJ D2 D7 DA CA CK C4 C8 C2 S5 C7 C6 DK D3 D8 D4 H3 S3 H8 HQ D9 S4 SQ D5 C3 S6 CJ H9 H4 SJ HA HK SA S8 S2 S7 DT S9 CT D6 ST C9 HJ CQ SK C5 HT DQ',325,315,5,5,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(33,13,0,'C5 C8 CJ CK D6 D7 D9 DA H2 S2 S6 S7 SK C3 C7 C9 CQ D2 D3 DJ DK H3 HJ S4 S5 S9 C2 C4 C6 D5 DT DQ H4 H5 H9 HQ S3 SQ SA CT CA D4 D8 H6 H7 H8 HT HK HA S8 ST SJ','1 1 3 5 D2 DQ D4 D6 C2 CA C8 C3 HK H2 H3 H4 HA S6 HJ H5 CK C7 C4 CT C5 CQ C6 H6 D3 DT D8 D7 HQ H7 D9 S4 C9 S3 HT CJ H9 H8 DA DK D5 S8 S7 DJ ST S2 S5 SQ SA SJ SK S9',385,367,5,7,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(34,14,1,'C3 CT CJ D5 D8 DK DA H2 H3 S4 S5 S7 SJ C2 C5 CK D2 DJ DQ H4 H9 HT HJ S2 ST SK C4 C8 D4 D6 D7 DT H5 H6 H8 HQ HK S9 SA C6 C7 C9 CQ CA D3 D9 H7 HA S3 S6 S8 SQ','2 3 3 2 C4 CQ C3 C2 CA CT C5 C8 HA H2 H4 H8 D3 DK D2 D4 DA DJ D6 D9 D8 DQ D7 C6 CK S9 C7 CJ DT S3 D5 HJ H7 H3 H9 HQ HK C9 S7 HT S4 S2 SA SQ H5 S6 S5 ST SK H6 S8 SJ',447,408,7,8,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(35,15,2,'C2 D3 DJ DQ DA H2 H9 HT HA S2 S6 ST SA C3 C4 C6 CT CJ D5 D6 H3 H4 HK S4 S5 S8 C7 C8 C9 CA D2 D7 D8 H6 H7 HQ S3 SQ SK C5 CQ CK D4 D9 DT DK H5 H8 HJ S7 S9 SJ','2 5 1 2 DT DA D5 D2 D3 D6 D8 D9 DK DJ C3 D7 D4 DQ H4 H6 HA H3 H7 H5 H9 HK HQ H8 C4 CA CK C2 C7 C5 S6 CJ H2 CT C8 HJ CQ ST C6 C9 S2 S4 SK SJ S3 S7 SA S8 HT S5 SQ S9',498,360,8,0,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(36,16,3,'C2 C6 C7 C8 C9 CT CK DQ H2 HT HQ S9 SA D2 D3 D5 D6 H3 H5 H6 H8 H9 HK S2 S4 S8 C3 C4 C5 CJ CQ D4 D9 H4 H7 HJ HA S3 S7 CA D7 D8 DT DJ DK DA S5 S6 ST SJ SQ SK','3 0 0 7 CK HK CQ CA DA DQ D6 D9 DK C2 D5 D4 DJ C6 D3 HA DT H2 D2 CJ D8 C7 H9 HJ D7 S9 S8 S7 C8 H8 C5 S5 SK SA S4 S3 C9 H6 C4 S6 SQ CT S2 H7 SJ HT H5 H4 ST HQ H3 C3',470,391,0,1,0,'','',NULL,'','','3f70e294406547cd97c57dad246d3ae6');
INSERT INTO "game_round" VALUES(37,1,3,'CK CA D8 DJ DQ H6 HK S2 S7 S8 S9 SJ SQ C2 C3 C4 C8 C9 CJ D6 D9 DT DK H2 HT S5 C5 CQ D2 D3 D5 D7 H7 HQ HA S3 S6 SK SA C6 C7 CT D4 DA H3 H4 H5 H8 H9 HJ S4 ST','6 0 4 1 H6 H2 H7 H8 DA D8 DK D2 HJ HK HT HQ DJ DT D3 D4 DQ D9 D5 CT CK CJ C5 C7 CA C9 CQ C6 S7 S5 S3 S4 S8 C8 S6 ST H9 S2 D6 HA S9 C4 SK H5 D7 H4 SJ C3 SQ C2 SA H3',0,0,0,0,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(38,2,0,'C7 C8 CJ D3 D8 DK DA HT HK HA S2 S7 SJ C4 C9 CT D6 D7 D9 DQ H6 H7 S3 S9 SQ SK C2 C6 D5 H2 H4 H5 H8 H9 HJ HQ S5 S6 SA C3 C5 CQ CK CA D2 D4 DT DJ H3 S4 S8 ST','2 1 2 5 C4 C6 CA C7 CQ C8 C9 C2 CK CJ CT S5 SA S4 S7 S3 H2 H3 HK H6 DK D6 D5 D4 DA D7 H4 D2 D3 DQ S6 DT H5 S8 HA H7 C3 HT D9 HQ C5 D8 S9 HJ SQ H9 ST S2 SK H8 DJ SJ',100,112,0,2,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(39,3,1,'C3 C5 CT CA D7 D8 D9 H7 H8 HT S3 S8 ST C2 C6 C7 CJ D3 DQ H9 HJ HA S2 S4 S7 SK C4 C9 CK D4 D5 DJ DK H2 H3 HQ HK S5 SJ C8 CQ D2 D6 DT DA H4 H5 H6 S6 S9 SQ SA','3 3 1 3 H2 H6 HT HJ HA H3 H4 H7 C2 CK C8 C5 HQ H5 H8 H9 HK S6 S8 SK D3 DK DA D7 SQ S3 S2 S5 SA ST S4 SJ D2 D8 DQ D4 C6 C9 CQ CA C3 C7 C4 DT CJ D5 D6 CT S7 DJ S9 D9',160,155,0,5,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(40,4,2,'C3 C4 C5 C7 CT CK D5 D9 H4 HQ S3 S6 SK C8 CJ D2 DT DJ H9 HJ HK HA S2 ST SQ SA C2 C9 D3 D6 D7 DQ DK DA H3 H6 H7 H8 SJ C6 CQ CA D4 D8 H2 H5 HT S4 S5 S7 S8 S9','3 2 4 2 CA C3 C8 C2 H2 H4 HJ H3 HK H6 H5 HQ HA H7 HT S3 D5 DJ DK D4 DQ D8 D9 D2 DA S4 S6 DT CK CJ C9 C6 C4 S2 H8 CQ H9 D3 S5 SK C5 ST D7 S7 SA SJ S8 C7 SQ D6 S9 CT',120,219,0,9,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(41,5,3,'C8 C9 CQ CK CA DT DK H7 HJ S4 S5 S6 S8 C5 C6 C7 CJ D7 D8 DJ DA H5 H8 S3 SQ SA C2 D2 D3 D4 D5 D6 H2 H4 H6 H9 HQ HA S2 C3 C4 CT D9 DQ H3 HT HK S7 S9 ST SJ SK','4 2 0 4 CQ C5 C2 CT CK C6 HA C3 CA C7 HQ C4 C8 CJ H9 H3 DA D6 D9 DT H5 H4 HT HJ C9 S3 S2 DQ SA H6 S7 S4 SQ D5 S9 S5 D7 D4 HK DK S6 D8 D3 ST SJ S8 DJ D2 SK H7 H8 H2',162,289,2,9,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(42,6,0,'C2 C6 C7 C8 D4 D5 DJ H4 H5 HJ S4 S9 SA C3 C9 CT D8 D9 DQ DK DA H2 H9 S5 S7 SK C5 CJ CK CA D3 D6 DT HQ HK S6 S8 ST SJ C4 CQ D2 D7 H3 H6 H7 H8 HT HA S2 S3 SQ','3 4 1 2 DQ D3 D7 D4 DK D6 D2 D5 DA DT C4 DJ D8 S6 SQ SA S4 SK S8 S2 H2 HK HT H4 CK CQ C2 CT CJ HA C6 C9 HQ H8 H5 H9 CA H7 C7 C3 C5 H6 C8 D9 S9 S7 ST S3 SJ H3 HJ S5',303,251,3,1,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(43,7,1,'C4 C9 D3 D5 D6 D8 DA H6 S3 S8 S9 ST SK C3 C5 C8 CQ D2 D7 DT H7 H9 HQ HA S6 S7 C6 C7 CJ CK CA D4 D9 DQ H5 S2 S4 S5 SJ C2 CT DJ DK H2 H3 H4 H8 HT HJ HK SQ SA','3 3 4 1 CK C2 C9 C3 D4 DK DA D2 D8 DT DQ DJ D9 HK D3 D7 CA CT C4 C5 H5 H8 H6 H7 H2 S3 H9 C6 SK S6 S2 SA SQ S8 S7 S4 H3 S9 HQ C7 ST C8 S5 H4 D5 HA CJ HT D6 CQ SJ HJ',366,291,6,1,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(44,8,2,'C7 CK D5 H4 H6 HQ HK HA S3 S4 S6 SQ SK C4 C8 D2 D6 D7 D9 H5 H7 H8 H9 HT S2 S7 C3 C9 CT CQ CA D3 D4 H2 HJ S5 S8 S9 SA C2 C5 C6 CJ D8 DT DJ DQ DK DA H3 ST SJ','2 6 0 3 DA D5 D9 D3 DK S6 D7 D4 C7 C4 C3 CJ SJ S3 S7 SA CA C6 CK C8 C9 C5 HQ HT CT C2 H6 H9 H2 H3 H4 H5 D2 S5 DQ HK HJ DJ HA H8 S4 S2 S8 ST D8 SQ D6 CQ SK H7 S9 DT',439,251,9,1,0,'','',NULL,'','','869316bb4a31409e8592909606ad24ad');
INSERT INTO "game_round" VALUES(45,1,2,'C5 C6 D4 D8 DT DK DA H5 HT S4 S9 ST SJ C3 CT CQ D3 D5 D6 D7 DJ H2 H6 HQ S3 SQ C2 C9 CJ CK CA D2 DQ H3 H7 H8 HJ HA SK C4 C7 C8 D9 H4 H9 HK S2 S5 S6 S7 S8 SA','5 3 1 3 C4 C5 CQ CJ C3 CA C7 C6 CK C8 H5 CT C2 S2 S4 SQ H2 HA H4 HT C9 HK D4 D6 D2 D9 DK D3 S9 S3 SK SA H9 D8 H6 HJ H3 S5 ST HQ SJ D5 DQ S6 DT DJ H8 S7 S8 DA D7 H7',0,0,0,0,0,'','',NULL,'','','8e30f1ba23b643b7b8ec9b4cbb9c6b96');
INSERT INTO "game_round" VALUES(46,2,3,'C3 CQ D6 DJ DQ DA H2 H6 H8 HJ S4 SK SA C2 C9 CJ D3 D4 D5 D8 D9 DT H3 H9 HK SQ C5 C6 C8 D2 D7 H5 HT HA S3 S6 S9 ST SJ C4 C7 CT CK CA DK H4 H7 HQ S2 S5 S7 S8','',62,-60,2,0,0,'','',NULL,'','','8e30f1ba23b643b7b8ec9b4cbb9c6b96');
INSERT INTO "game_round" VALUES(47,1,3,'C6 C9 D6 D8 DJ H2 H7 H8 HK S2 S3 ST SJ C8 CT CQ D4 D5 DQ DK DA H4 HQ S4 S8 SQ C3 C5 CA D2 D3 D7 DT H5 H6 H9 S5 S6 S7 C2 C4 C7 CJ CK D9 H3 HT HJ HA S9 SK SA','2 3 1 5 H7 H4 H9 HT D9 D8 DQ D7 HQ H5 HA H2 C4 C6 CQ CA H6 H3 HK S4 S8 S5 SK S2 HJ H8 C8 S6 C3 CJ C9 CT C7 ST SQ C5 DK DT S9 D6 SA S3 D4 S7 C2 DJ D5 D2 CK SJ DA D3',0,0,0,0,0,'','',NULL,'','','8d41734d069f42ae812b35cbf7cff0d4');
INSERT INTO "game_round" VALUES(48,2,0,'C2 C7 C8 C9 CJ CK D8 DQ H7 H8 H9 HT HQ C4 C6 CQ CA D3 D4 D6 H4 HJ S4 S7 ST SA D5 D9 DT DA H2 H3 HA S6 S8 S9 SJ SQ SK C3 C5 CT D2 D7 DJ DK H5 H6 HK S2 S3 S5','4 6 0 0 CA H2 CT CK CQ S6 C5 C7 SJ S5 DQ SA ST SQ S2 D8 S8 S3 HQ S4 S9 DJ H7 S7 SK DK H8 D3 D9 D7 H9 D4 DT D2 C8 D6 D5 HK C9 H4 DA C3 HT C4 HA H5',30,82,0,2,0,'4 6 0 0 CA H2 CT CK CQ S6 C5 C7 SJ S5 DQ SA ST SQ S2 D8 S8 S3 HQ S4 S9 DJ H7 S7 SK DK H8 D3 D9 D7 H9 D4 DT D2 C8 D6 D5 HK C9 H4 DA C3 HT C4 HA H5 CJ HJ H3 H6','','2026-12-25 19:53:02.659289','CJ','Slipper af med et farligt kort uden at tage stikket, så nulbuddet lever.','8d41734d069f42ae812b35cbf7cff0d4');
INSERT INTO "game_round" VALUES(49,1,0,'C3 C8 CJ D6 D8 DT DQ DK H6 H7 HQ S4 S9 C6 C9 CT CQ DA H2 H3 H4 HT HA S6 S7 SK C4 C5 C7 CA D2 D4 D5 D7 DJ H5 H8 HJ SQ C2 CK D3 D9 H9 HK S2 S3 S5 S8 ST SJ SA','4 1 6 3 DA D4 D3',0,0,0,0,0,'','',NULL,'','','ff1a9593b3598be78e34e75e480b497b');
INSERT INTO "game_round" VALUES(50,1,0,'C8 CQ D2 D8 DT DJ DA H6 H9 HJ S5 S8 SK C4 CT CJ D4 D6 D9 DQ H5 H7 HT S6 S7 S9 C3 C5 C6 D3 D5 H2 H4 H8 S4 ST SJ SQ SA C2 C7 C9 CK CA D7 DK H3 HQ HK HA S2 S3','1 4 4 3 D4 D5 DK DA D2',0,0,0,0,0,'','4 5 6',NULL,'','','977ef78c68663b4253f4d0b71f000000');
INSERT INTO "game_round" VALUES(51,1,2,'C3 C9 CQ D3 D6 DQ H5 H9 HK S3 S4 S6 SQ C4 C7 D7 H2 H7 H8 HT HJ S8 S9 SJ SK SA C2 C8 CJ CA D2 D4 D5 D8 DT DJ DK HQ HA C5 C6 CT CK D9 DA H3 H4 H6 S2 S5 S7 ST','3',0,0,0,0,0,'','','2026-12-25 19:53:02.840282','','','731c001bd5703e8f56199ec2e6000000');
CREATE TABLE "operations_tally" ("key" varchar(64) NOT NULL PRIMARY KEY, "count" integer unsigned NOT NULL CHECK ("count" >= 0), "expires_at" datetime NOT NULL);
INSERT INTO "operations_tally" VALUES('281727fbbd93554aa17b8dc77144af19cf0e8394199210f49dd91d84e1c54e02',2,'2026-12-25 20:08:02.716888');
INSERT INTO "operations_tally" VALUES('202497bd00cc1eb373f14b3899bccf86f1fdd16208103a67e9e0472a144f7341',0,'2026-12-25 20:08:02.732083');
INSERT INTO "operations_tally" VALUES('a0c04c7109352835912933548a4722c3832fc097a873bb030200cd5f878c4510',1,'2026-12-25 20:53:03.641757');
CREATE TABLE "privacy_transfercode" ("player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "game_player" ("id") DEFERRABLE INITIALLY DEFERRED, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "used" bool NOT NULL);
INSERT INTO "privacy_transfercode" VALUES('b7ba1b40c61f43f0a3575592037bfc1e','7a5e6ced48bfbf4ef18aecb122a3b3c7d8934fdc577a2e356bb050b97bb8c6e9','2100-01-01 00:00:00',0);
CREATE TABLE "review_analysis" ("round_id" bigint NOT NULL PRIMARY KEY REFERENCES "game_round" ("id") DEFERRABLE INITIALLY DEFERRED, "requested_at" datetime NOT NULL, "due_at" datetime NOT NULL, "running" bool NOT NULL, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0), "finished_at" datetime NULL, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "cost" integer unsigned NOT NULL CHECK ("cost" >= 0), "themes" varchar(255) NOT NULL, "match_id" char(32) NOT NULL REFERENCES "game_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "review_analysis" VALUES(1,'2026-12-25 19:52:48.753856','2026-12-25 19:53:57.205234',0,100,'2026-12-25 19:52:57.206059','[{"place": 1, "move": "3", "grade": "mistake", "other": "0", "points": 64, "theme": "missed_nil", "reason": "Et nul holder i 90\u00a0% af fordelingerne med den h\u00e5nd og giver 100 point. Det er i snit mere v\u00e6rd end et bud p\u00e5 3.", "options": [{"move": "0", "gain": 64}, {"move": "1", "gain": 13}, {"move": "2", "gain": 12}, {"move": "3", "gain": 0}, {"move": "4", "gain": -22}, {"move": "5", "gain": -64}]}, {"place": 5, "move": "D4", "grade": "best", "other": "D4", "points": 0, "theme": null, "reason": "", "options": [{"move": "D4", "gain": 0}, {"move": "D2", "gain": -1}]}, {"place": 13, "move": "H2", "grade": "fine", "other": "H7", "points": 0, "theme": null, "reason": "", "options": [{"move": "H2", "gain": 0}, {"move": "H3", "gain": 0}, {"move": "H4", "gain": 0}, {"move": "H7", "gain": 0}, {"move": "HJ", "gain": -2}, {"move": "HQ", "gain": -2}]}, {"place": 17, "move": "HJ", "grade": "best", "other": "HJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "HJ", "gain": 0}, {"move": "HQ", "gain": 0}, {"move": "HK", "gain": 0}, {"move": "H3", "gain": -39}, {"move": "H4", "gain": -39}, {"move": "H7", "gain": -40}]}, {"place": 20, "move": "C5", "grade": "best", "other": "C5", "points": 0, "theme": null, "reason": "", "options": [{"move": "C5", "gain": 0}, {"move": "HQ", "gain": -33}, {"move": "HK", "gain": -33}, {"move": "H3", "gain": -36}, {"move": "H4", "gain": -36}, {"move": "H7", "gain": -36}]}, {"place": 26, "move": "S2", "grade": "best", "other": "S2", "points": 0, "theme": null, "reason": "", "options": [{"move": "S4", "gain": 0}, {"move": "S2", "gain": 0}, {"move": "SJ", "gain": -8}, {"move": "H3", "gain": -41}, {"move": "H4", "gain": -41}, {"move": "H7", "gain": -41}]}, {"place": 28, "move": "S4", "grade": "fine", "other": "SJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "SJ", "gain": 3}, {"move": "S4", "gain": 0}, {"move": "HQ", "gain": -13}, {"move": "HK", "gain": -13}, {"move": "H3", "gain": -13}, {"move": "H4", "gain": -13}]}, {"place": 34, "move": "SJ", "grade": "best", "other": "SJ", "points": 0, "theme": null, "reason": "", "options": [{"move": "SJ", "gain": 0}, {"move": "H3", "gain": -15}, {"move": "H4", "gain": -15}, {"move": "H7", "gain": -15}, {"move": "HQ", "gain": -16}, {"move": "HK", "gain": -16}]}, {"place": 36, "move": "HQ", "grade": "best", "other": "HQ", "points": 0, "theme": null, "reason": "", "options": [{"move": "HQ", "gain": 0}, {"move": "HK", "gain": 0}, {"move": "H3", "gain": -8}, {"move": "H4", "gain": -8}, {"move": "H7", "gain": -8}]}, {"place": 42, "move": "H3", "grade": "best", "other": "H3", "points": 0, "theme": null, "reason": "", "options": [{"move": "H3", "gain": 0}, {"move": "H4", "gain": 0}, {"move": "H7", "gain": 0}, {"move": "HK", "gain": 0}]}, {"place": 47, "move": "H4", "grade": "best", "other": "H4", "points": 0, "theme": null, "reason": "", "options": [{"move": "H4", "gain": 0}, {"move": "H7", "gain": 0}, {"move": "HK", "gain": 0}]}, {"place": 50, "move": "H7", "grade": "best", "other": "H7", "points": 0, "theme": null, "reason": "", "options": [{"move": "H7", "gain": 0}, {"move": "HK", "gain": 0}]}]',64,'missed_nil','152bb74aacec35b40d067af2d90b49b8');
INSERT INTO "review_analysis" VALUES(11,'2026-12-25 19:52:57.762998','2026-12-25 19:53:57.873786',0,100,'2026-12-25 19:52:57.874634','[{"place": 1, "move": "0", "grade": "best", "other": "0", "points": 0, "theme": null, "reason": "", "options": [{"move": "1", "gain": 5}, {"move": "2", "gain": 2}, {"move": "0", "gain": 0}, {"move": "3", "gain": -13}, {"move": "4", "gain": -44}, {"move": "5", "gain": -75}]}, {"place": 5, "move": "C3", "grade": "best", "other": "C3", "points": 0, "theme": null, "reason": "", "options": [{"move": "C8", "gain": 4}, {"move": "C9", "gain": 4}, {"move": "C3", "gain": 0}, {"move": "C5", "gain": 0}, {"move": "C6", "gain": 0}, {"move": "CQ", "gain": -13}]}, {"place": 11, "move": "HQ", "grade": "best", "other": "HQ", "points": 0, "theme": null, "reason": "", "options": [{"move": "HQ", "gain": 0}, {"move": "H5", "gain": -110}]}, {"place": 13, "move": "C5", "grade": "best", "other": "C5", "points": 0, "theme": null, "reason": "", "options": [{"move": "C5", "gain": 0}, {"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}, {"move": "C9", "gain": 0}, {"move": "CQ", "gain": -30}]}, {"place": 18, "move": "D6", "grade": "best", "other": "D6", "points": 0, "theme": null, "reason": "", "options": [{"move": "D4", "gain": 0}, {"move": "D6", "gain": 0}]}, {"place": 23, "move": "C6", "grade": "best", "other": "C6", "points": 0, "theme": null, "reason": "", "options": [{"move": "C6", "gain": 0}, {"move": "C8", "gain": 0}, {"move": "C9", "gain": 0}, {"move": "CQ", "gain": 0}]}, {"place": 31, "move": "D4", "grade": "best", "other": "D4", "points": 0, "theme": null, "reason": "", "options": [{"move": "D4", "gain": 0}, {"move": "C8", "gain": -8}, {"move": "C9", "gain": -8}, {"move": "CQ", "gain": -8}, {"move": "ST", "gain": -193}, {"move": "S4", "gain": -194}]}, {"place": 33, "move": "S4", "grade": "mistake", "other": "ST", "points": 22, "theme": "own_nil", "reason": "Du gik over, men ikke h\u00f8jt nok. Dit nul holder i 91\u00a0% af fordelingerne med spar 10, men kun i 80\u00a0% med spar 4.", "options": [{"move": "ST", "gain": 22}, {"move": "S7", "gain": 15}, {"move": "S4", "gain": 0}]}, {"place": 38, "move": "C8", "grade": "best", "other": "C8", "points": 0, "theme": null, "reason": "", "options": [{"move": "C8", "gain": 0}, {"move": "C9", "gain": 0}, {"move": "CQ", "gain": 0}, {"move": "ST", "gain": -218}, {"move": "S7", "gain": -218}]}, {"place": 41, "move": "ST", "grade": "best", "other": "ST", "points": 0, "theme": null, "reason": "", "options": [{"move": "ST", "gain": 0}, {"move": "S7", "gain": -8}]}, {"place": 47, "move": "C9", "grade": "best", "other": "C9", "points": 0, "theme": null, "reason": "", "options": [{"move": "C9", "gain": 0}, {"move": "CQ", "gain": 0}, {"move": "S7", "gain": -239}]}, {"place": 50, "move": "CQ", "grade": "best", "other": "CQ", "points": 0, "theme": null, "reason": "", "options": [{"move": "CQ", "gain": 0}, {"move": "S7", "gain": -200}]}]',22,'own_nil','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "review_analysis" VALUES(12,'2026-12-25 19:52:57.774127','2026-12-25 19:53:58.021972',0,100,'2026-12-25 19:52:58.023051','[{"place": 0, "move": "0", "grade": "mistake", "other": "4", "points": 156, "theme": "bold_nil", "reason": "Et nul holder aldrig med den h\u00e5nd, og det koster 100 point at tabe det. Med et bud p\u00e5 4 holder jeres kontrakt i 97\u00a0% af fordelingerne.", "options": [{"move": "4", "gain": 156}, {"move": "3", "gain": 147}, {"move": "5", "gain": 146}, {"move": "2", "gain": 138}, {"move": "1", "gain": 122}, {"move": "0", "gain": 0}]}, {"place": 4, "move": "C3", "grade": "fine", "other": "HA", "points": 0, "theme": null, "reason": "", "options": [{"move": "D9", "gain": 5}, {"move": "DT", "gain": 5}, {"move": "H2", "gain": 5}, {"move": "D4", "gain": 4}, {"move": "HA", "gain": 2}, {"move": "C3", "gain": 0}]}, {"place": 9, "move": "CT", "grade": "best", "other": "CT", "points": 0, "theme": null, "reason": "", "options": [{"move": "CT", "gain": 0}, {"move": "C4", "gain": -5}]}, {"place": 18, "move": "H2", "grade": "best", "other": "H2", "points": 0, "theme": null, "reason": "", "options": [{"move": "HA", "gain": 33}, {"move": "H2", "gain": 0}]}, {"place": 21, "move": "HA", "grade": "best", "other": "HA", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 8}, {"move": "S9", "gain": 8}, {"move": "S5", "gain": 6}, {"move": "SQ", "gain": 1}, {"move": "SK", "gain": 1}, {"move": "HA", "gain": 0}]}, {"place": 26, "move": "D9", "grade": "best", "other": "D9", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 8}, {"move": "S9", "gain": 8}, {"move": "S5", "gain": 7}, {"move": "SQ", "gain": 7}, {"move": "SK", "gain": 7}, {"move": "D9", "gain": 0}]}, {"place": 30, "move": "DT", "grade": "best", "other": "DT", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 40}, {"move": "S9", "gain": 40}, {"move": "S5", "gain": 39}, {"move": "SQ", "gain": 37}, {"move": "SK", "gain": 37}, {"move": "DT", "gain": 0}]}, {"place": 37, "move": "SQ", "grade": "best", "other": "SQ", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 0}, {"move": "S9", "gain": 0}, {"move": "SQ", "gain": 0}, {"move": "SK", "gain": 0}, {"move": "S5", "gain": -6}]}, {"place": 41, "move": "S5", "grade": "best", "other": "S5", "points": 0, "theme": null, "reason": "", "options": [{"move": "S5", "gain": 0}, {"move": "S8", "gain": 0}, {"move": "S9", "gain": 0}, {"move": "SK", "gain": -16}]}, {"place": 45, "move": "SK", "grade": "best", "other": "SK", "points": 0, "theme": null, "reason": "", "options": [{"move": "SK", "gain": 0}, {"move": "S8", "gain": -3}, {"move": "S9", "gain": -3}]}, {"place": 48, "move": "S8", "grade": "best", "other": "S8", "points": 0, "theme": null, "reason": "", "options": [{"move": "S8", "gain": 0}, {"move": "S9", "gain": 0}]}]',156,'bold_nil','07901b296a4ad0f5728ff683760b4999');
INSERT INTO "review_analysis" VALUES(2,'2026-12-25 19:53:02.684970','2026-12-25 19:53:17.686814',0,0,NULL,'[]',0,'','152bb74aacec35b40d067af2d90b49b8');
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
INSERT INTO "sqlite_sequence" VALUES('game_round',51);
INSERT INTO "sqlite_sequence" VALUES('game_dailyseed',4);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',1);
INSERT INTO "sqlite_sequence" VALUES('auth_user_user_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('content_version',5);
COMMIT;
