package when

import "strings"

// usualMeanings has names that the database lacks, or that it gives to a place which few mean by them.
// Those who type EST in July nearly always mean New York's clocks, so an abbreviation stands for a place.
// Where several places are likely, the member is asked whenever their clocks differ.
var usualMeanings = map[string]string{
	utc: "UTC, GMT, UT, Z, Greenwich Mean, Coordinated Universal",

	"America/New_York":               "ET, EST, EDT, Eastern, East Coast, NY, NYC, New York City, Boston, Miami, Atlanta, Philadelphia, Washington DC",
	"America/Chicago":                "CT, CST, CDT, Central, Dallas, Houston, Austin",
	"America/Denver":                 "MT, MDT, Mountain",
	"America/Denver America/Phoenix": "MST",
	"America/Los_Angeles":            "PT, PST, PDT, Pacific, West Coast, LA, California, San Francisco, San Diego, Seattle, Las Vegas",
	"America/Anchorage":              "AKST, AKDT",
	"Pacific/Honolulu":               "HST",
	"America/Toronto":                "Ottawa, Ontario, Quebec",
	"America/Edmonton":               "Calgary",
	"America/Halifax":                "ADT, Atlantic",
	"America/St_Johns":               "NST, NDT",
	"America/Mexico_City":            "CDMX",
	"America/Bogota":                 "COT",
	"America/Lima":                   "PET",
	"America/Caracas":                "VET",
	"America/Guayaquil":              "Ecuador, Quito",
	"America/Santiago":               "CLT, CLST, Chile",
	"America/Sao_Paulo":              "BRT, Brasilia, Rio, Rio de Janeiro",
	"America/Argentina/Buenos_Aires": "ART",

	"Europe/London":       "BST, British, UK, Britain, Great Britain, United Kingdom, England, Scotland, Wales, Manchester, Edinburgh",
	"Europe/Dublin":       "Irish",
	"Europe/Lisbon":       "WET, WEST, Western European, Portugal",
	"Europe/Paris":        "CET, CEST, Central European",
	"Europe/Berlin":       "MEZ, MESZ, MET, Munich, Hamburg, Frankfurt",
	"Europe/Madrid":       "Spain, Barcelona",
	"Europe/Rome":         "Milan",
	"Europe/Athens":       "EET, EEST, Eastern European",
	"Europe/Kyiv":         "Ukraine",
	"Europe/Istanbul":     "TRT",
	"Europe/Moscow":       "MSK",
	"Africa/Lagos":        "WAT",
	"Africa/Maputo":       "CAT",
	"Africa/Nairobi":      "EAT",
	"Africa/Johannesburg": "SAST, Cape Town",

	"Asia/Jerusalem":    "IDT",
	"Asia/Dubai":        "GST, Gulf, UAE",
	"Asia/Tehran":       "IRST",
	"Asia/Karachi":      "PKT",
	"Asia/Kolkata":      "IST, Indian, Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
	"Asia/Kathmandu":    "NPT",
	"Asia/Bangkok":      "ICT",
	"Asia/Ho_Chi_Minh":  "Hanoi, Ho Chi Minh City",
	"Asia/Jakarta":      "WIB",
	"Asia/Makassar":     "WITA, Bali",
	"Asia/Jayapura":     "WIT",
	"Asia/Singapore":    "SGT",
	"Asia/Kuala_Lumpur": "MYT",
	"Asia/Manila":       "PHT, PHST",
	"Asia/Hong_Kong":    "HKT",
	"Asia/Shanghai":     "China, Beijing",
	"Asia/Seoul":        "KST, Korea, South Korea",
	"Asia/Tokyo":        "JST, Osaka",

	"Australia/Perth":                     "AWST",
	"Australia/Adelaide":                  "ACDT",
	"Australia/Adelaide Australia/Darwin": "ACST",
	"Australia/Sydney":                    "AEDT, AET",
	"Australia/Sydney Australia/Brisbane": "AEST, Australian Eastern",
	"Pacific/Auckland":                    "NZT, NZST, NZDT, New Zealand, Wellington",

	"America/Halifax America/Puerto_Rico Asia/Riyadh":                     "AST",
	"America/New_York Asia/Tbilisi":                                       "Georgia",
	"America/New_York America/Chicago America/Denver America/Los_Angeles": "US, USA, America",
}

// localMeanings has what an abbreviation means only on a server in that zone, where the database does not say so.
var localMeanings = map[string]string{"bst": "Asia/Dhaka", "mst": "Asia/Kuala_Lumpur", "sst": "Asia/Singapore"}

// notCities end the names of zones, but alone they more likely mean something else.
var notCities = strings.Fields("North South East West Center Continental General Christmas Easter Wake ACT Victoria")

// bestKnown are offered first.
var bestKnown = strings.Fields(`
	America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London Europe/Paris Europe/Berlin
	Europe/Madrid America/Sao_Paulo America/Mexico_City America/Toronto America/Vancouver Asia/Kolkata Asia/Tokyo
	Asia/Manila Asia/Singapore Asia/Jakarta Asia/Shanghai Asia/Seoul Australia/Sydney Australia/Perth Pacific/Auckland
	Europe/Moscow America/Argentina/Buenos_Aires UTC Australia/Brisbane Australia/Adelaide America/Edmonton
	America/Winnipeg America/Manaus America/Tijuana`)
