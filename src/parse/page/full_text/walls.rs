//! Recognises by their words the pages that stand in front of an article, and a site's small print.

use url::{Position, Url};

use super::ExtractedPage;
use crate::model::{FullTextFault, words_of};

/// A text is a notice if it has at most so many words, of which so many in a hundred are typical.
/// A longer text needs more, since it may be an article on the subject.
const NOTICE_LIMITS: [(usize, usize); 2] = [(300, 6), (1500, 11)];
/// A page that asks for a password is a login page if it has at most this many words.
const LOGIN_FORM_WORDS: usize = 120;

/// A text is an article with a notice beside it if most of it, and this many bytes, are prose.
const LEAST_PROSE_BYTES: usize = 400;
/// A shorter line than this may be a label or a button, and does not count as prose.
const SHORTEST_PROSE_LINE: usize = 80;

/// A kind of notice. Each list holds the starts of words, without accents, in several languages.
struct Wall {
    fault: FullTextFault,
    /// A notice has at least one of these, and an article whose title has one is about them.
    subjects: &'static str,
    /// These are typical of the notice too, but also of much else.
    companions: &'static str,
    /// A redirect to an address with one of these words leads to such a notice.
    places: &'static str,
}

const WALLS: [Wall; 4] = [
    Wall {
        fault: FullTextFault::BotCheck,
        subjects: "captcha,a robot,bots,a bot,are human,re human,a human,enable javascript,\
            requires javascript,javascript is,your browser,unusual traffic,automated re,\
            automated tr,access denied,ihr browser,ihres browser,ein mensch,kein roboter,humain,\
            un robot,votre navigateur,humano,su navegador,tu navegador,nejste robot,ste robot",
        companions: "verif,check,enabl,secur,request,connect,network,block,challenge,cookie,\
            continu,proceed,moment,second,wait,ray id,ip address,scrap,protect,browser,redirect,\
            confirm,detect,javascript,human,pruf,uberpruf,sicherheit,aktivier,activ,overen,overuj",
        places: "captcha challenge sorry blocked",
    },
    Wall {
        fault: FullTextFault::ConsentPage,
        subjects: "cookie,consent,privacy,gdpr,personal data,einwillig,zustimm,\
            datenschutz,confidentialite,donnees personnelles,privacidad,souhlas,suhlas,soukrom,\
            sukrom,toestemming",
        companions: "partner,tracking,device,advertis,ads,personalis,personaliz,accept,reject,agree,\
            withdraw,preference,setting,choice,legitimate,vendor,data,store,measur,policy,process,\
            akzept,ablehn,widerruf,werbung,daten,gerat,partenaire,publicit,donnees,refus,appareil,\
            socios,acept,rechaz,datos,dispositiv,reklam,udaj,zarizen,zariaden,nastaven",
        places: "consent cookie cookies cookiewall gdpr guce privacy zustimmung",
    },
    Wall {
        fault: FullTextFault::LoginPage,
        subjects: "log in,login,logged in,sign in,signed in,subscri,password,paywall,\
            for members,members only,paying members,a member,\
            anmeld,angemeldet,melden sie,einlogg,passwort,abonn,connectez,se connecter,mot de passe,\
            inicia sesion,iniciar sesion,suscri,contrasena,prihlas,predplat,heslo",
        companions: "account,sign up,regist,email,e mail,access,unlimited,continue,reading,to read,\
            cancel,trial,free,already,month,forgot,paid,paying,premium,unlock,konto,zugang,\
            weiterlesen,kostenlos,compte,acces,gratuit,cuenta,ucet,uctu,zdarma,zadarmo",
        places: "login signin sso auth subscribe paywall register anmelden",
    },
    Wall {
        fault: FullTextFault::NoText,
        subjects: "copyright,rights reserved,licensed under,creative commons,trademark,\
            rechte vorbehalten,droits reserves,derechos reservados,prava vyhra",
        companions: "licen,terms,permission,reproduc,attribution,commercial,copy,copied,share,sell,sold,\
            policy,privacy,powered by,best viewed,contact",
        places: "",
    },
];

/// Fails if `added`, which is the text that the page has beyond the feed's, is a notice. `subject`
/// says what the article is known to be about.
pub fn check(page: &ExtractedPage, added: &str, subject: &str) -> Result<(), FullTextFault> {
    // A manual may well speak of logins and cookies, but no notice has a listing of code.
    if page.html.contains("<pre") {
        return Ok(());
    }
    let words = format!(" {}", words_of(added));
    let subject = format!(" {}", words_of(subject));
    let length = words.split(' ').count();
    let shares = WALLS.iter().filter_map(|wall| {
        let named = count(&words, wall.subjects);
        let typical = named + count(&words, wall.companions);
        let is_notice = typical >= 3
            && NOTICE_LIMITS
                .iter()
                .any(|(most, share)| length <= *most && typical * 100 >= length * share);
        let is_form = wall.fault == FullTextFault::LoginPage
            && page.asks_for_password
            && length <= LOGIN_FORM_WORDS;
        let is_wall = named > 0 && (is_form || is_notice && count(&subject, wall.subjects) == 0);
        (is_wall && !is_mostly_prose(added, wall)).then_some((typical + named, wall.fault))
    });
    shares.max_by_key(|(score, _)| *score).map_or(Ok(()), |(_, fault)| Err(fault))
}

/// Tells whether the notice's words are only in a small part of the text, as in "Log in to comment".
fn is_mostly_prose(text: &str, wall: &Wall) -> bool {
    let is_prose = |line: &&str| {
        let words = format!(" {}", words_of(line));
        line.len() >= SHORTEST_PROSE_LINE
            && count(&words, wall.subjects) == 0
            && count(&words, wall.companions) * 25 < words.split(' ').count()
    };
    let prose: usize = text.lines().filter(is_prose).map(str::len).sum();
    prose >= LEAST_PROSE_BYTES && prose * 2 > text.len()
}

/// Returns the kind of notice that a redirect leads to, if the address tells.
pub fn at_address(asked: &Url, reached: &Url) -> Option<FullTextFault> {
    let steps = |url: &Url| {
        let place = url[Position::BeforeHost..Position::AfterPath].to_ascii_lowercase();
        place.split(['/', '.']).map(|step| step.replace(['-', '_'], "")).collect::<Vec<_>>()
    };
    let known = steps(asked);
    let new: Vec<_> = steps(reached)
        .into_iter()
        .filter(|step| !step.is_empty() && !known.contains(step))
        .collect();
    let is_there =
        |wall: &&Wall| wall.places.split(' ').any(|place| new.iter().any(|step| step == place));
    WALLS.iter().find(is_there).map(|wall| wall.fault)
}

/// Counts the words that start with any of the list's. `words` has a space before each word.
fn count(words: &str, starts: &str) -> usize {
    starts.split(',').map(|start| words.matches(&format!(" {start}")).count()).sum()
}
