package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const generalInformation = "the application's General Information page at https://discord.com/developers/applications"

var errNoEndpoint = errors.New("DISCORD_PUBLIC_KEY is set, so the bot opens no gateway, but the application has no Interactions Endpoint URL: " +
	"with the bot running, enter the public address of its /interactions on " + generalInformation + ", or unset DISCORD_PUBLIC_KEY")

// application is what Discord says about the token's owner.
type application struct {
	ID        string `json:"id"`
	PublicKey string `json:"verify_key"`
	// EndpointURL, if set, gets every interaction, and the gateway none.
	EndpointURL string `json:"interactions_endpoint_url"`
	// Installs has a key for each way to install it that its owner has switched on.
	Installs map[string]json.RawMessage `json:"integration_types_config"`
}

// allowsUserInstall is true unless Discord says otherwise, as it is for a new application.
func (app application) allowsUserInstall() bool {
	_, listed := app.Installs[strconv.Itoa(installForUser)]
	return listed || app.Installs == nil
}

// application asks whose token this is, and so also proves the token before the gateway is tried.
func (a *api) application(ctx context.Context) (application, error) {
	var app application
	body, err := a.botSession().Request(http.MethodGet, discordgo.EndpointApplication("@me"), nil, discordgo.WithContext(ctx))
	if err != nil {
		return app, a.explain(err)
	}
	if json.Unmarshal(body, &app) != nil || app.ID == "" {
		return app, a.notDiscord()
	}
	return app, nil
}

func (a *api) notDiscord() error {
	return fmt.Errorf("%s does not answer as Discord's API does: check DISCORD_API_URL", a.origin.Redacted())
}

// checkDelivery says why interactions would not reach a bot that has this key, or has none and uses the gateway.
func (app application) checkDelivery(publicKey string) error {
	switch {
	case publicKey == "" && app.EndpointURL != "":
		return fmt.Errorf("this application's interactions go to %s, so none would reach the gateway: "+
			"clear the Interactions Endpoint URL on %s, or set DISCORD_PUBLIC_KEY if that address leads to this bot", app.EndpointURL, generalInformation)
	case publicKey == "":
		return nil
	case app.PublicKey != "" && !strings.EqualFold(app.PublicKey, publicKey):
		return errors.New("DISCORD_PUBLIC_KEY is not the key of the application that DISCORD_TOKEN belongs to, so every interaction would be refused: " +
			"copy the Public Key from " + generalInformation)
	case app.EndpointURL == "":
		return errNoEndpoint
	default:
		return nil
	}
}
