package main

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// toFake sends every request to the fake.
type toFake struct {
	origin *url.URL
	http.RoundTripper
}

func (t toFake) RoundTrip(request *http.Request) (*http.Response, error) {
	request.URL.Scheme, request.URL.Host = t.origin.Scheme, t.origin.Host
	return t.RoundTripper.RoundTrip(request)
}

// serveBare is the least that a discordgo bot can do: answer anything with one fixed embed.
func serveBare() error {
	origin, err := url.Parse(*bare)
	if err != nil {
		return err
	}
	session, _ := discordgo.New("Bot " + fakediscord.Token) // It cannot fail.
	session.Client.Transport, session.StateEnabled = toFake{origin, &http.Transport{MaxIdleConnsPerHost: 100}}, false
	fixed := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Embeds: []*discordgo.MessageEmbed{{Title: "Pikachu #25", Description: "Electric"}}},
	}
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		_ = s.InteractionRespond(i.Interaction, fixed) // The fake counts it as unanswered.
	})
	if _, err := session.ApplicationCommandBulkOverwrite(fakediscord.AppID, "", commands.New(commands.Config{}).Definitions()); err != nil {
		return err
	}
	if err := session.Open(); err != nil {
		return err
	}
	fmt.Println("online")
	select {}
}
